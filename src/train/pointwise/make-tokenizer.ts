/** Gives a model folder a tokenizer, in place of any that it has. */
import { z } from "zod";
import { KugiriError } from "../../document/errors.js";
import { builtinSchema } from "../../encoders/builtin-backbone.js";
import { inherited } from "../../encoders/label-set.js";
import { writeWhole } from "../../io/hub-cache.js";
import { morphologySchema } from "../../layers/words/settings.js";
import { readData } from "../../model/component.js";
import { sha256 } from "../../model/files.js";
import { baseOf, type ComponentEntry, SETTINGS, TOKENIZER } from "../../model/manifest.js";
import { stagedPath } from "../../model/node/paths.js";
import type { FolderSource } from "../../model/node/source.js";
import { sharedPartsOpener, tokenizerOf } from "../../model/open-tokenizer.js";
import type { SharedParts } from "../../pointwise/front-end.js";
import { LINEAR_FILE, openWeights, packWeights, type TokenizerSettings, type Weights } from "../../pointwise/model.js";
import { segmentationSchema } from "../../segment/segmentation.js";
import { keyOf } from "../cache.js";
import type { CorpusFiles } from "../data/reading.js";
import type { TaskData } from "../data/tasks/task-data.js";
import type { HeldOutCorpus, RecipeFile } from "../recipe/recipe.js";
import type { TrainingContext } from "../run/context.js";
import { withoutFolders } from "../run/draft.js";
import { writeManifest } from "../run/model-folder.js";
import { settle } from "../upgrade.js";
import { learnWeights } from "./learn.js";
import { tagFinder } from "./lessons.js";
import { rawTextLessons, type Teacher, treebankLessons } from "./sources.js";
import { rewritesOf } from "./targets.js";

export interface Material {
  treebanks: CorpusFiles[];
  /** How they are read. */
  data: TaskData;
  /** Raw text, whose paths start as those of `recipe` do. */
  text: HeldOutCorpus[];
  recipe: RecipeFile;
  seed: number;
  spacedEnds?: number;
  skipInvalid: boolean;
  /** A model whose tokenizer training goes on from. */
  parent?: FolderSource;
}

const wordSettings = z.object({ segmentation: segmentationSchema, morphology: morphologySchema });

/** The component that finds and tags the model's words. A method that is given its words has no such settings. */
export async function wordFinderOf(
  source: FolderSource,
): Promise<({ entry: ComponentEntry } & z.infer<typeof wordSettings>) | undefined> {
  const entry = source.manifest.components.find(({ layers }) => layers.includes("words"));
  const saved = entry && wordSettings.safeParse((await readData(source, entry)).settings.method).data;
  return entry && saved && { entry, ...saved };
}

interface Basis {
  teacher: Teacher;
  /** The built-in encoder whose units and lexicon the tokenizer shares. A transformer's model is read by character. */
  base?: ComponentEntry;
  settings: TokenizerSettings;
  shared: SharedParts;
}

export async function basisOf(source: FolderSource): Promise<Basis> {
  const saved = await wordFinderOf(source);
  if (!saved)
    throw new KugiriError("no-layer", `The model ${source.name} finds no words, so it can have no tokenizer.`);
  const { entry } = saved;
  const encoder = baseOf(source.manifest, entry) ?? entry;
  const {
    settings: { backbone },
    files,
  } = await readData(source, encoder);
  const base = backbone.kind === "builtin" ? encoder : undefined;
  const units = base ? builtinSchema.parse(backbone).units : { kind: "character" };
  // The network's thresholds suit its own scores. They are already in the sentence ends that it labels.
  const segmentation = { ...saved.segmentation, endThreshold: 0.5, longLines: undefined };
  return {
    teacher: { source, entry, tagOf: tagFinder(saved.morphology.tags) },
    base,
    settings: { units, segmentation, morphology: saved.morphology },
    shared: (await sharedPartsOpener(source, units.kind, base))(units, (_, file) => files[file]),
  };
}

async function savedTokenizer(
  source: FolderSource,
): Promise<{ settings: TokenizerSettings; weights: Weights } | undefined> {
  const entry = tokenizerOf(source.manifest);
  const data = entry && (await readData(source, entry));
  return data && { settings: data.settings.method as TokenizerSettings, weights: openWeights(data.files[LINEAR_FILE]) };
}

/** The folder must be of the latest format. It opens, with the old tokenizer or the new, wherever the work is stopped. */
export async function makeTokenizer(source: FolderSource, material: Material, context: TrainingContext): Promise<void> {
  const { teacher, base, settings, shared } = await basisOf(source);
  const { segmentation } = settings;
  const { spaced } = segmentation;
  const { recipe, seed, spacedEnds = spaced ? 0.95 : 0.5 } = material;
  function onInvalid(fault: KugiriError): void {
    if (!material.skipInvalid) throw fault;
  }
  const lessons = [
    ...(await treebankLessons(
      material.treebanks,
      { data: material.data, seed, onInvalid },
      { spaced, spacedEnds, tagOf: teacher.tagOf },
    )),
    ...(await rawTextLessons(material.text, teacher, recipe, context)),
  ];
  if (!lessons.length && !material.parent)
    throw new KugiriError("empty-corpus", "The text for the tokenizer has no sentences.");
  const parent = material.parent && (await savedTokenizer(material.parent));
  // A transformer's own labels are those of its tokens.
  if (!base) segmentation.rewrites = inherited(rewritesOf(lessons, shared.cut), parent?.settings.segmentation.rewrites);
  const contents = {
    [SETTINGS]: Buffer.from(JSON.stringify({ backbone: { kind: "none" }, method: settings })),
    [LINEAR_FILE]: Buffer.from(packWeights(learnWeights(lessons, settings, shared, { seed, parent: parent?.weights }))),
  };

  const files: ComponentEntry["files"] = {};
  for (const [file, bytes] of Object.entries(contents)) {
    files[file] = { bytes: bytes.length, sha256: await sha256(bytes) };
    await writeWhole(stagedPath(source.folder, files[file].sha256, TOKENIZER, file), bytes);
  }
  const entry: ComponentEntry = {
    task: TOKENIZER,
    method: "pointwise",
    backbone: "none",
    on: base?.task,
    units: settings.units.kind,
    layers: [],
    graphs: {},
    files,
    recipe: withoutFolders(recipe.written),
    fingerprint: keyOf(files),
  };
  const components = [...source.manifest.components.filter(({ task }) => task !== TOKENIZER), entry];
  const manifest = { ...source.manifest, components };
  await writeManifest(source.folder, manifest);
  await settle(source.folder, manifest);
}
