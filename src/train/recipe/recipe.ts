/** A recipe says how one component is trained, or which components make up a model. */
import { basename, dirname, extname, resolve } from "node:path";
import { closest } from "fastest-levenshtein";
import { parse as parseYaml } from "yaml";
import { z } from "zod";
import { INPUT_MODES } from "../../batch/entries.js";
import { KugiriError } from "../../document/errors.js";
import { freezeSchema } from "../../encoders/frozen-backbone.js";
import { loraSchema, TOKENIZERS } from "../../encoders/transformer-backbone.js";
import { readText } from "../../io/lines.js";
import { RULE_NAMES } from "../../languages/corpus-rules.js";
import { partNames } from "../../languages/parts.js";
import { TASKS } from "../../layers/layers.js";
import { aboutShape, borrowsSchema } from "../../model/manifest.js";
import { segmentationOptions } from "../../segment/segmentation.js";
import { SCRIPTS } from "../../tokenizer/hub/scripts.js";

const count = z.int().positive();
const positive = z.number().positive();

const corpusShape = {
  files: z.array(z.string()).default([]),
  /** A Python or JavaScript program that reads `files` on stdin and writes the corpus on stdout. */
  labeller: z.string().optional(),
  args: z.array(z.string()).default([]),
  /** What a Python labeller needs from pip. */
  packages: z.array(z.string()).default([]),
  repeat: count.default(1),
};

/** One corpus or a list of them, each a file's name or a map. */
function listOf<Entry extends z.ZodType>(entry: Entry): z.ZodType<z.output<Entry>[]> {
  const one = z.preprocess((value) => (typeof value === "string" ? { files: [value] } : value), entry);
  return z.preprocess((value) => (Array.isArray(value) ? value : [value]), z.array(one).min(1));
}

export const corpora = listOf(z.strictObject(corpusShape));
export type Corpus = z.infer<typeof corpora>[number];

const ruledShape = {
  ...corpusShape,
  /** Rules that rewrite the corpus as it is read, in this order. */
  rules: z.array(z.enum(RULE_NAMES)).default([]),
};
const heldOutCorpora = listOf(z.strictObject(ruledShape));
export type HeldOutCorpus = z.infer<typeof heldOutCorpora>[number];

export const TEACHABLE = ["sentences", "words", "tags", "tree"] as const;
export type Teachable = (typeof TEACHABLE)[number];

const trainingCorpora = listOf(
  z.strictObject({
    ...ruledShape,
    /** What is learned from it. Leave out what it does not label, or labels by other conventions. */
    teaches: z
      .array(z.enum(TEACHABLE))
      .min(1)
      .default([...TEACHABLE]),
    /** A model, or another recipe, that parses the files, or the labeller's output, into the corpus. */
    teacher: z.string().optional(),
    /** How the teacher reads them. */
    input: z.enum(INPUT_MODES).default("text"),
  }),
);
export type TrainingCorpus = z.infer<typeof trainingCorpora>[number];

/** How gradient steps are taken. Training stops at the first of `steps`, `epochs` and `minutes` that is reached. */
export const scheduleShape = {
  steps: count.optional(),
  epochs: positive.optional(),
  minutes: positive.optional(),
  /** `cpu` counts `minutes` in processor time, so that runs on a busy machine compare. */
  clock: z.enum(["wall", "cpu"]).optional(),
  /** Units or tokens a batch. A step takes `accumulate` batches in each of `processes`. */
  batch: count.optional(),
  rate: positive.optional(),
  /** For the layers that are put on top of a transformer. */
  headRate: positive.optional(),
  tableRate: positive.optional(),
  /** `muon` takes the place of AdamW for the matrices inside a transformer or, if none is trained, the hidden layers. */
  optimiser: z.enum(["adamw", "muon"]).optional(),
  weightDecay: z.number().min(0).optional(),
  /** The share of training in which the rate rises or, from 1 up, the number of steps. It then falls to zero. */
  warmup: positive.optional(),
  schedule: z.enum(["linear", "cosine"]).optional(),
  clip: positive.optional(),
  /** How often the dev set is scored. */
  checks: count.optional(),
  seed: z.int().min(0).default(1),
  threads: count.optional(),
  accumulate: count.optional(),
  /** One for each GPU. */
  processes: count.optional(),
  strategy: z.enum(["ddp", "fsdp"]).optional(),
  precision: z.enum(["float32", "bf16"]).optional(),
  /** Whether PyTorch compiles a transformer's blocks. On a processor that needs a C++ compiler. */
  compile: z.boolean().optional(),
  gradientCheckpointing: z.boolean().optional(),
};

/** A map of settings, `true` for its defaults, or `false` for none. */
function switched<Settings extends z.ZodType>(settings: Settings): z.ZodType<z.output<Settings> | undefined> {
  const asMap = (value: unknown): unknown => (value === true ? {} : value === false ? undefined : value);
  return z.preprocess(asMap, settings.optional());
}

export const transformerShape = {
  /** Which tokenizer training uses. The default is the split one if the original crosses words or wastes tokens. */
  tokenizer: z.enum(TOKENIZERS).optional(),
  /** The scripts to split into single characters. The default is those where it helps. */
  scripts: z
    .array(z.enum([...SCRIPTS, "all"]))
    .min(1)
    .optional(),
  /** Whether splitting spares tokens that are words of the training corpus. */
  keepWords: z.boolean().optional(),
  /** Whether a causal model reads a text once before it labels it. The papers' tagger does not. */
  readTwice: z.boolean().optional(),
  lora: switched(loraSchema).optional(),
};

const namedShape = {
  name: z.string().optional(),
  ...aboutShape,
  /** The recipe of the model's tokenizer. With none, that learns from the training corpora of the model's words. */
  tokenizerRecipe: z.string().optional(),
};

export const tokenizerRecipeSchema = z.strictObject({
  name: z.string().optional(),
  /** Treebanks in CoNLL-U. They need no trees. */
  train: heldOutCorpora.optional(),
  /** Raw text, which the model's network labels before any rules rewrite it. */
  text: heldOutCorpora.optional(),
  spacedEnds: segmentationOptions.spacedEnds,
  skipInvalid: z.boolean().default(false),
  seed: scheduleShape.seed,
});

export const recipeSchema = z.strictObject({
  ...namedShape,
  task: z.enum(TASKS).default("dependency"),
  method: z.string().optional(),
  /** `keepLabels` keeps what the `from` model learned outside its network. The method checks the others. */
  options: z.looseObject({ keepLabels: z.boolean().default(true) }).prefault({}),
  /** `builtin`, a Hugging Face model's name or folder, or a pretraining recipe. */
  backbone: z.string().optional(),
  /** Changes to the keys of that pretraining recipe. */
  pretrain: z.record(z.string(), z.unknown()).optional(),
  ...transformerShape,
  /** Leaves the transformer, or the built-in encoder of the `from` model, as it is, and trains only the layers on top. */
  freeze: switched(freezeSchema).optional(),
  units: z
    .strictObject({ kind: z.enum(partNames("units")).default("character"), foldHan: z.boolean().optional() })
    .optional(),
  /** A word list for the built-in encoder; see data/word-list.ts. */
  lexicon: corpora.optional(),
  /** UniDic's entries, to pack into the Japanese lexicon of the built-in encoder. */
  unidic: corpora.optional(),
  encoder: z.record(z.string(), z.unknown()).optional(),
  /** A model, or another recipe, whose weights training starts from. */
  from: z.string().optional(),
  /** A model, or another recipe, whose encoder this component reads in place of its own. That encoder is not trained. */
  on: z.string().optional(),
  train: trainingCorpora,
  dev: heldOutCorpora.optional(),
  test: heldOutCorpora.optional(),
  /** Values to try for the thresholds of sentence ends. The model keeps those that do best on dev. */
  choose: z
    .strictObject({
      endThreshold: z.array(segmentationOptions.endThreshold.unwrap()).min(1).optional(),
      longLines: z.array(segmentationOptions.longLines.unwrap()).min(1).optional(),
    })
    .optional(),
  skipInvalid: z.boolean().default(false),
  /** What chooses the checkpoint: the task's first figure on dev, or the loss there. */
  chooseBy: z.enum(["score", "loss"]).default("score"),
  /** The most dev sentences that a checkpoint is scored on. */
  devSentences: count.default(1000),
  ...scheduleShape,
  export: z.enum(["int8", "float32", "none"]).optional(),
  /** Whether the model folder keeps the PyTorch weights. */
  keepWeights: z.boolean().default(true),
});
export type Recipe = z.infer<typeof recipeSchema>;

export const assemblySchema = z.strictObject({
  ...namedShape,
  components: z.array(z.string()).min(1),
  borrows: borrowsSchema,
});

/** A recipe as written, and where its relative paths start. */
export interface RecipeFile {
  written: Record<string, unknown>;
  file?: string;
  folder: string;
}

export function isRecipePath(path: string): boolean {
  return /\.ya?ml$/.test(path);
}

/** The parser's own limit is 100, which a dozen corpora pass if each builds on another. */
const MOST_ALIASES = 10_000;

export async function readRecipe(file: string): Promise<RecipeFile> {
  const text = await readText(file);
  let written: unknown;
  try {
    written = parseYaml(text, { merge: true, maxAliasCount: MOST_ALIASES });
  } catch (error) {
    throw new KugiriError("bad-recipe", `Not YAML: ${(error as Error).message}`, { file });
  }
  const keys = checked(z.record(z.string(), z.unknown()), written, file);
  return { written: { name: basename(file, extname(file)), ...keys }, file, folder: dirname(resolve(file)) };
}

const BUDGETS = ["steps", "epochs", "minutes"];

/** A recipe's keys with `changes`. Maps are merged key by key, and a new budget replaces the whole old one. */
export function merged(keys: Record<string, unknown>, changes: Record<string, unknown>): Record<string, unknown> {
  const isMap = (value: unknown): value is Record<string, unknown> =>
    typeof value === "object" && value !== null && !Array.isArray(value);
  const budgeted = BUDGETS.some((key) => key in changes);
  const all = new Map(Object.entries(keys).filter(([key]) => !(budgeted && BUDGETS.includes(key))));
  for (const [key, value] of Object.entries(changes)) {
    const old = all.get(key);
    all.set(key, isMap(old) && isMap(value) ? merged(old, value) : value);
  }
  return Object.fromEntries(all);
}

/** `value` as the schema reads it. A misspelt key is an error that names the nearest known one. */
export function checked<Value>(schema: z.ZodType<Value>, value: unknown, file?: string, under: string[] = []): Value {
  const result = schema.safeParse(value, {
    error(issue) {
      if (issue.code !== "unrecognized_keys") return issue.input === undefined ? "is missing" : undefined;
      const known = Object.keys((issue.inst as z.ZodObject).shape);
      const advice = known.length ? ` Did you mean "${closest(issue.keys[0], known)}"?` : "";
      return `has the unknown key "${issue.keys[0]}".${advice}`;
    },
  });
  if (result.success) return result.data;
  const { issues } = result.error;
  const { path, message } = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
  const where = [...under, ...path].join(".");
  const subject = where ? `The recipe's "${where}"` : "The recipe";
  throw new KugiriError("bad-recipe", `${subject}${/^[a-z]/.test(message) ? "" : ":"} ${message}`, { file });
}
