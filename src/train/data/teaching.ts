/** Distilling: one model labels text for another to learn from. */
import { availableParallelism } from "node:os";
import { batchesOf } from "../../batch/batches.js";
import type { Entry } from "../../batch/conversion.js";
import { PARSING } from "../../batch/engines.js";
import { type InputMode, readEntries, textModeOf } from "../../batch/entries.js";
import { FORMATS } from "../../batch/output.js";
import { Pool } from "../../batch/pool.js";
import { readLines } from "../../io/lines.js";
import { ADDED_LAYERS } from "../../layers/layers.js";
import type { FolderSource } from "../../model/node/source.js";
import { MAX_WORDS } from "../../segment/limits.js";
import { cached, entryPath, keyOf } from "../cache.js";
import type { Job } from "../recipe/job.js";
import type { TrainingCorpus } from "../recipe/recipe.js";
import { corporaKey, corpusFiles } from "./corpus.js";
import type { CorpusFiles } from "./reading.js";
import { writeResumably } from "./resumable-file.js";
import { TASK_DATA } from "./tasks/index.js";

/** About how much labelling a stopped run loses. */
const SECONDS_A_ROUND = 15;

/** The corpora to train on. A teacher's output is cached. */
export async function trainingCorpora(job: Job): Promise<CorpusFiles[]> {
  const { recipe, source, context, needs } = job;
  const all: CorpusFiles[] = [];
  for (const corpus of recipe.train) {
    const teacher = job.teachers.get(corpus);
    const once = { ...corpus, repeat: 1 };
    if (!teacher) {
      all.push({ ...corpus, files: await corpusFiles([once], source, context) });
      continue;
    }
    const text = await corporaKey([corpus], source, context);
    const key = keyOf(text, needs.teachers.get(corpus)?.key, corpus.input, recipe.task);
    const labelled = await cached(entryPath(context, "taught", key), (output) => teach(once, teacher, output, job));
    all.push({ ...corpus, files: [labelled] });
  }
  return all;
}

/** Raw text may hold a run of words too long to parse, which is no reason to stop labelling the rest. */
function withinLimit({ input }: Entry): boolean {
  return typeof input === "string" || input.sentences.every(({ words }) => words.length <= MAX_WORDS);
}

/** Batches that depend on the text alone, and not on how fast it was read, so that every run has the same ones. */
async function* steadyBatches(files: string[], mode: InputMode): AsyncGenerator<Entry[]> {
  let count = 0;
  let unfinished: Entry[] = [];
  for (const file of files) {
    for await (const arrived of readEntries(readLines(file), { mode, file, nextId: () => `${++count}` })) {
      const batches = [...batchesOf([...unfinished, ...arrived.filter(withinLimit)])];
      unfinished = batches.pop() ?? [];
      yield* batches;
    }
  }
  if (unfinished.length) yield unfinished;
}

async function teach(corpus: TrainingCorpus, teacher: FolderSource, output: string, job: Job): Promise<void> {
  const { recipe, source, context } = job;
  const { input: mode } = corpus;
  const { format } = TASK_DATA[recipe.task];
  const files = await corpusFiles([corpus], source, context);
  context.note(`Labelling text with ${teacher.manifest.name}.`);
  const options = { python: context.python, trustRemoteCode: context.trustRemoteCode, threads: recipe.threads };
  const pool = new Pool(PARSING, recipe.threads ?? availableParallelism());
  try {
    const { manifest } = await pool.open({ model: teacher.folder, options }, context.note);
    pool.expect(Infinity);
    const layers = manifest.components.find(({ task }) => task === recipe.task)?.layers;
    const add = ADDED_LAYERS.filter((layer) => layers?.includes(layer) || layer === FORMATS[format].needs);
    await writeResumably(output, {
      items: steadyBatches(files, mode),
      convert: (batches) => pool.convert(batches, { mode: textModeOf(mode), format, add }),
      seconds: SECONDS_A_ROUND,
      onResume: (bytes) => context.note(`Going on after the ${(bytes / 1e6).toFixed(1)} MB that are labelled.`),
    });
  } finally {
    await pool.close();
  }
}
