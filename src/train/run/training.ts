/** Takes one job from its corpora to a scored model folder. */
import { join, resolve } from "node:path";
import type { Backbone, BinaryFiles } from "../../encoders/backbone.js";
import { type ComponentSettings, SETTINGS } from "../../model/manifest.js";
import type { Network } from "../../runtime/network.js";
import { openBackbone, readBinaryFiles } from "../backbones/backbones.js";
import { spread } from "../data/sample.js";
import { trainTokenizer } from "../pointwise/add-tokenizer.js";
import type { Job } from "../recipe/job.js";
import { type BaseParser, withBaseParser } from "./base-parser.js";
import { writeDraft } from "./draft.js";
import { fillRun } from "./filling.js";
import { openRunLanguage } from "./language.js";
import { checkOut, migrateFolder, publish, writeManifest } from "./model-folder.js";
import type { Output } from "./output.js";
import { isTrained, prepareRun } from "./resuming.js";
import { type RunFolder, readJson, withRunFolder } from "./run-folder.js";
import { compareWithParent, describe, type HeldOut, readHeldOut, score, scoredPart, withModel } from "./scoring.js";
import { type Outcome, takeSteps } from "./steps.js";
import { chooseThresholds } from "./thresholds.js";

type Spent = Omit<Outcome, "graphs">;

export function runJob(job: Job, output: Output): Promise<Spent | undefined> {
  const out = resolve(output.out);
  return withRunFolder(output.run ?? `${out}.run`, (run) => runIn(run, job, { ...output, out }));
}

async function runIn(run: RunFolder, job: Job, output: Output): Promise<Spent | undefined> {
  const { out, overwrite = false } = output;
  const { recipe, method, context } = job;
  await checkOut(out, overwrite);
  const wholeHeld = await readHeldOut(job);
  await prepareRun(job, run, overwrite, () => fillRun(job, run));
  // An earlier release may have begun the run.
  await migrateFolder(run.folder);
  const held = await scoredPart(job, wholeHeld, run.folder);
  const stepsLeft = method.network && !isTrained(run);
  if (output.prepareOnly && (stepsLeft || !output.exportIfTrained)) return undefined;

  const scored = !output.unscored;
  const parent = job.tuning && scored ? job.parent?.source : undefined;
  const before =
    parent && held.dev && (await withModel(job, parent.folder, {}, (use) => score(job, held.dev ?? [], use)));
  if (before) context.note(`Before training, on dev: ${describe(before)}`);
  const { graphs, ...spent } = method.network
    ? await withBaseParser(job, (parser) => train(job, run.folder, held, parser))
    : { graphs: {}, steps: 0, epochs: 0 };

  const { folder, manifest } = await writeDraft({ job, run: run.folder, graphs, out });
  if (recipe.choose && held.dev) await chooseThresholds(job, { folder, manifest }, held.dev);
  await withModel(job, folder, {}, async (annotate) => {
    for (const [corpus, gold] of Object.entries(scored ? held : {})) {
      manifest.scores[corpus] = await score(job, gold, annotate);
      context.note(`Saved model on ${corpus}: ${describe(manifest.scores[corpus])}`);
    }
  });
  await writeManifest(folder, manifest);
  await trainTokenizer(folder, job);
  await publish(folder, out, overwrite);
  await run.discard();
  const warning = parent && compareWithParent(parent.manifest.name, before, manifest.scores.dev);
  if (warning) context.note(warning);
  return spent;
}

async function train(job: Job, folder: string, held: HeldOut, parser?: BaseParser): Promise<Outcome> {
  const { recipe, method, base, context } = job;
  const saved = await readJson<ComponentSettings>(join(folder, SETTINGS));
  const settings = method.settings.parse(saved.method);
  const request = { layers: new Set(method.layers(settings)) };
  const builtin = saved.backbone.kind !== "transformer";

  const language = await openRunLanguage(folder);
  let opened: [Backbone, BinaryFiles] | undefined;

  /** Every check has the same `network`, with newer weights. An annotator may keep what that gave, so it is made anew. */
  async function check(network: Network, step: number): Promise<number> {
    const under = base && { saved: base, network: { run: (_, batch) => network.run("base", batch) } as Network };
    opened ??= await Promise.all([openBackbone(saved.backbone, language, folder, under), readBinaryFiles(folder)]);
    const [backbone, files] = opened;
    const annotate = await method.annotator(settings, { ...backbone, readWords: parser?.readWords }, network, files);
    const dev = spread(held.dev ?? [], recipe.devSentences);
    const figures = await score(job, dev, async (documents) => {
      await parser?.addTrees(documents);
      await annotate(documents, request);
    });
    context.note(`Step ${step}, dev: ${describe(figures)}`);
    return Object.values(figures)[0];
  }

  const outcome = await takeSteps(
    {
      folder,
      export: base ? precisionOn(base.component.recipe) : (recipe.export ?? (builtin ? "int8" : "if-small")),
      check: recipe.chooseBy === "score" ? check : undefined,
      memoryAdvice: builtin ? 'lower "batch"' : 'lower "batch", set "gradientCheckpointing: true" or add "lora: {}"',
    },
    context,
  );
  if (!Object.keys(outcome.graphs).length) context.note("The model is not exported, so it parses through Python.");
  return outcome;
}

/** States pass between two components in the form that the base gives them. */
function precisionOn(baseRecipe: Record<string, unknown>): "int8" | "float32" {
  return (baseRecipe.export ?? "int8") === "int8" ? "int8" : "float32";
}
