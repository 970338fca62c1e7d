/** Fills a run folder with all that the back end needs: settings, the network's description and the examples. */
import { existsSync } from "node:fs";
import { cp, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Document } from "../../document/document.js";
import { KugiriError } from "../../document/errors.js";
import { type Backbone, type Example, IGNORED } from "../../encoders/backbone.js";
import { seededRandom } from "../../encoders/hash.js";
import { SETTINGS } from "../../model/manifest.js";
import { load } from "../../model/node/load.js";
import { NO_NETWORK } from "../../runtime/network.js";
import { NETWORK, ORIGIN, WEIGHTS } from "../../runtime/node/backend-network.js";
import { learnBackbone, openBackbone, readBinaryFiles } from "../backbones/backbones.js";
import { heldOutCorpora, readCorpora } from "../data/corpus.js";
import { writeExamples } from "../data/example-files.js";
import type { CorpusFiles } from "../data/reading.js";
import { readSample, readStretches } from "../data/sample.js";
import { TASK_DATA } from "../data/tasks/index.js";
import { trainingCorpora } from "../data/teaching.js";
import type { Job } from "../recipe/job.js";
import { corpora, type Teachable } from "../recipe/recipe.js";
import { type BaseParser, withBaseParser } from "./base-parser.js";
import { openRunLanguage, settleLanguage } from "./language.js";
import type { Schedule } from "./resuming.js";
import { type RunFolder, writeJson } from "./run-folder.js";

/** The targets in an example that come from a corpus's sentence ends and word edges. */
const EDGE_FIELDS: [Teachable, string][] = [
  ["sentences", "ends"],
  ["words", "boundaries"],
  ["words", "rewrites"],
];

/** Returns the defaults of the schedule. */
export function fillRun(job: Job, run: RunFolder): Promise<Schedule> {
  return withBaseParser(job, (parser) => fillWith(job, run, parser));
}

async function fillWith(job: Job, { folder, clear }: RunFolder, parser?: BaseParser): Promise<Schedule> {
  const { recipe, source, method, options, parent, base, context } = job;
  // The back end recovers a transformer from its graphs only if all of it was trained.
  const inPart = parent && (parent.settings.backbone.lora || parent.settings.backbone.frozen);
  if (inPart && !existsSync(join(parent.folder, WEIGHTS))) {
    throw new KugiriError("no-weights", `The model ${parent.source.name} has no PyTorch weights to start from.`);
  }
  const data = TASK_DATA[recipe.task];
  const train = await trainingCorpora(job);
  const sample = await readSample(train, data, { ...recipe, note: context.note });

  await clear();
  await settleLanguage(job, sample, folder);
  const language = await openRunLanguage(folder);
  const learned = await learnBackbone(job, sample, folder);
  const opened = await openBackbone(learned.settings, language, folder, base && { saved: base, network: NO_NETWORK });
  const backbone = { ...opened, readWords: parser?.readWords };
  const settings = await learnSettings(job, { sample, backbone, folder });
  sample.length = 0;
  await writeJson(join(folder, SETTINGS), { backbone: learned.settings, method: settings });
  if (!method.network) return {};
  await writeJson(join(folder, NETWORK), method.network(settings, backbone, options));
  if (learned.origin) await writeJson(join(folder, ORIGIN), learned.origin);
  if (parent) await cp(parent.folder, join(folder, "start"), { recursive: true });
  if (base) await cp(base.folder, join(folder, "base"), { recursive: true });

  const files = await readBinaryFiles(folder);
  const encoding = { settings, backbone, options, files, random: seededRandom(recipe.seed) };
  async function* examples(all: CorpusFiles[]): AsyncGenerator<Example> {
    for (const corpus of all) {
      const untaught = EDGE_FIELDS.filter(([label]) => corpus.teaches?.includes(label) === false);
      for await (const documents of readStretches(corpus, data, recipe.seed)) {
        await parser?.addTrees(documents);
        for await (const example of method.examples?.(documents, encoding) ?? []) {
          const { fields } = example;
          for (const [, name] of untaught) fields[name] &&= new Int32Array(fields[name].length).fill(IGNORED);
          yield example;
        }
      }
    }
  }
  const count = await writeExamples(join(folder, "train"), examples(train));
  if (!count) throw new KugiriError("empty-corpus", "The corpus gives no examples.", { file: train[0].files[0] });
  if (recipe.dev) await writeExamples(join(folder, "dev"), examples(await heldOutCorpora(recipe.dev, source, context)));
  context.note(`Prepared ${count.toLocaleString("en")} examples in ${folder}.`);
  return learned.plan;
}

async function learnSettings(
  { recipe, method, options, parent, base, tuning, source, context }: Job,
  { sample, backbone, folder }: { sample: Document[]; backbone: Backbone; folder: string },
): Promise<unknown> {
  const { python, trustRemoteCode } = context;
  const model = (base ?? parent)?.source.folder;
  const parser =
    model === undefined ? undefined : await load(model, { python, trustRemoteCode, threads: recipe.threads });
  try {
    return await method.learn({
      sample,
      backbone,
      options,
      parent: tuning ? method.settings.parse(parent?.settings.method) : undefined,
      start: recipe.options.keepLabels ? parent?.settings.method : undefined,
      parentFiles: tuning && parent ? parent.files : {},
      read: (input) => readCorpora(corpora.parse(input), source, context),
      parse: parser && ((inputs) => parser.parseAll(inputs)),
      tokenize: parser && ((text) => parser.tokenize(text)),
      save: (name, bytes) => writeFile(join(folder, name), bytes),
      note: context.note,
    });
  } finally {
    await parser?.close();
  }
}
