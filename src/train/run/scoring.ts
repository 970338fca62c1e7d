/** Scores checkpoints and finished models on a recipe's held-out corpora. */
import { join } from "node:path";
import type { Document } from "../../document/document.js";
import { KugiriError } from "../../document/errors.js";
import { ADDED_LAYERS } from "../../layers/layers.js";
import { type ComponentSettings, SETTINGS } from "../../model/manifest.js";
import { type LoadOptions, load } from "../../model/node/load.js";
import { bundles, textLength } from "../../segment/bundles.js";
import { openBackbone } from "../backbones/backbones.js";
import { heldOutCorpora } from "../data/corpus.js";
import { readSample } from "../data/sample.js";
import { TASK_DATA } from "../data/tasks/index.js";
import type { Figures } from "../data/tasks/task-data.js";
import type { Plan } from "../recipe/plan.js";
import { openRunLanguage } from "./language.js";
import { readJson } from "./run-folder.js";

export const HELD_OUT = ["dev", "test"] as const;
export type HeldOut = Partial<Record<(typeof HELD_OUT)[number], Document[]>>;

/** The switches of `kugiri parse` that change scores. */
export type Switches = Pick<LoadOptions, "decode" | "tokenizer">;

/** Fills in documents, in place. */
export type Annotate = (documents: Document[]) => Promise<void>;

export async function readHeldOut({ recipe, source, context }: Plan): Promise<HeldOut> {
  const held: HeldOut = {};
  for (const name of HELD_OUT) {
    if (!recipe[name]) continue;
    const corpora = await heldOutCorpora(recipe[name], source, context);
    held[name] = await readSample(corpora, TASK_DATA[recipe.task], { ...recipe, note: context.note });
  }
  return held;
}

/** The part of `held` that the method's options score on. `folder` is the run's or the component's. */
export async function scoredPart(plan: Plan, held: HeldOut, folder: string): Promise<HeldOut> {
  const { recipe, method, source, context } = plan;
  const { keepLabels: _, ...options } = recipe.options;
  const filter = method.heldOutFilter?.(method.options.parse(options));
  if (!filter) return held;
  const saved = await readJson<ComponentSettings>(join(folder, SETTINGS));
  if (saved.backbone.kind !== "transformer" || saved.backbone.frozen) {
    const reason = "Filtering dev and test by their tokens needs a transformer that is not frozen.";
    throw new KugiriError("bad-recipe", reason, { file: source.file });
  }
  const backbone = await openBackbone(saved.backbone, await openRunLanguage(folder), folder);
  const part: HeldOut = {};
  for (const name of HELD_OUT) {
    if (!held[name]) continue;
    const kept = await filter(held[name], backbone);
    if (!kept.length)
      throw new KugiriError("empty-corpus", `No sentence of ${name} passes the filter.`, { file: source.file });
    context.note(
      `Scores on ${name} are for the ${kept.length} of its ${held[name].length} entries that pass the filter.`,
    );
    part[name] = kept;
  }
  return part;
}

/** A sentence past the method's limit counts as wrong: early checkpoints may cut one into too many words. */
export async function score({ recipe, context }: Plan, gold: Document[], annotate: Annotate): Promise<Figures> {
  let refused = 0;
  const figures = await TASK_DATA[recipe.task].score(gold, async (documents) => {
    if (recipe.task !== "dependency") return annotate(documents);
    async function parse(some: Document[]): Promise<void> {
      const copies = structuredClone(some);
      try {
        await annotate(copies);
        for (const [index, copy] of copies.entries()) Object.assign(some[index], copy);
      } catch (error) {
        if (!(error instanceof KugiriError && error.code === "sentence-too-long")) throw error;
        if (some.length > 1) for (const document of some) await parse([document]);
        else {
          fillWithOneWord(some[0]);
          refused++;
        }
      }
    }
    for (const bundle of bundles(documents, textLength)) await parse(bundle);
  });
  if (refused) context.note(`Sentences past the method's word limit, scored as unparsed: ${refused}.`);
  return Object.fromEntries(Object.entries(figures).map(([metric, value]) => [metric, Number(value.toFixed(2))]));
}

/** The scorer needs words that cover the text. */
function fillWithOneWord({ text, sentences: [sentence] }: Document): void {
  if (!sentence.words.length) sentence.words = [{ id: 1, form: text, start: 0, end: text.length, feats: {} }];
}

/** Loads the model in `folder` as a user would, with the layers of the recipe's task, for as long as `use` takes. */
export async function withModel<Result>(
  { recipe, context }: Plan,
  folder: string,
  switches: Switches,
  use: (annotate: Annotate) => Promise<Result>,
): Promise<Result> {
  const { python, trustRemoteCode } = context;
  const parser = await load(folder, { python, trustRemoteCode, threads: recipe.threads, ...switches });
  const layers = parser.manifest.components.find(({ task }) => task === recipe.task)?.layers;
  const add = ADDED_LAYERS.filter((layer) => layers?.includes(layer));
  try {
    return await use(async (documents) => {
      const parsed = await parser.parseAll(documents, { add });
      for (const [index, document] of documents.entries()) Object.assign(document, parsed[index]);
    });
  } finally {
    await parser.close();
  }
}

export function describe(figures: Figures): string {
  return Object.entries(figures)
    .map(([metric, value]) => `${metric} ${value.toFixed(2)}`)
    .join(", ");
}

/** What the user must know about a model that was tuned from `parent`, if anything. */
export function compareWithParent(parent: string, before?: Figures, after?: Figures): string | undefined {
  if (!before || !after) return `With no --dev corpus, kugiri cannot tell whether this model is worse than ${parent}.`;
  const fallen = Object.keys(before).filter((metric) => after[metric] < before[metric]);
  if (!fallen.length) return undefined;
  const changes = fallen.map(
    (metric) => `${metric} fell from ${before[metric].toFixed(2)} to ${after[metric].toFixed(2)}`,
  );
  return `This model is worse on dev than ${parent}: ${changes.join(", ")}.`;
}
