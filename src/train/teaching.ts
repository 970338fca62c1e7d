/** Distilling: one model labels text for another to learn from. */
import { createWriteStream, existsSync } from "node:fs";
import { mkdir, rename } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { pipeline } from "node:stream/promises";
import { FORMATS } from "../formats/output.js";
import { readEntries, textModeOf } from "../model/entries.js";
import { readLines } from "../model/lines.js";
import { MANIFEST } from "../model/manifest.js";
import { Pool } from "../model/pool.js";
import { ADDED_LAYERS } from "../tasks/method.js";
import type { Task } from "../tasks/methods.js";
import { corpusFiles, hashCorpora, hashFile, hashJson } from "./corpus.js";
import type { Job } from "./job.js";
import type { TrainingCorpus } from "./recipe.js";

const FORMAT = {
  words: "conllu",
  dependency: "conllu",
  constituency: "brackets",
  roles: "roles",
} as const satisfies Record<Task, string>;

/** The files to train on, repeats included. A teacher runs once; its output stays in the work folder. */
export async function trainingFiles(job: Job): Promise<string[]> {
  const all: string[] = [];
  for (const corpus of job.recipe.train) {
    const teacher = job.teachers.get(corpus);
    if (!teacher) all.push(...(await corpusFiles([corpus], job.source, job.workshop)));
    else all.push(...Array(corpus.repeat).fill(await taught(corpus, teacher.folder, job)));
  }
  return all;
}

async function taught(corpus: TrainingCorpus, model: string, { recipe, source, workshop }: Job): Promise<string> {
  const [{ input: mode }, format] = [corpus, FORMAT[recipe.task]];
  const sources = [await hashCorpora([corpus], source, workshop), await hashFile(join(model, MANIFEST)), mode, format];
  const output = resolve(workshop.work, "labelled", `${basename(model)}-${hashJson(sources).slice(0, 12)}`);
  if (existsSync(output)) return output;
  const files = await corpusFiles([{ ...corpus, repeat: 1 }], source, workshop);
  workshop.note(`Labelling text with ${basename(model)}.`);
  const options = { python: workshop.python, trustRemoteCode: workshop.trustRemoteCode };
  const pool = new Pool(recipe.threads ?? availableParallelism());
  try {
    const { manifest } = await pool.open({ model, options }, workshop.note);
    pool.expect(Infinity);
    const layers = manifest.components.find(({ task }) => task === recipe.task)?.layers;
    const add = ADDED_LAYERS.filter((layer) => layers?.includes(layer) || layer === FORMATS[format].needs);
    let count = 0;
    async function* pieces(): AsyncGenerator<string> {
      for (const file of files) {
        const entries = readEntries(readLines(file), { mode, file, nextId: () => `${++count}` });
        yield* pool.convert(entries, { mode: textModeOf(mode), format, add });
      }
    }
    await mkdir(dirname(output), { recursive: true });
    await pipeline(pieces(), createWriteStream(`${output}.partial`));
  } finally {
    await pool.close();
  }
  await rename(`${output}.partial`, output);
  return output;
}
