/** Takes one job from its corpora to a scored model folder. */
import { rm } from "node:fs/promises";
import { basename, isAbsolute, join, resolve } from "node:path";
import type { Document } from "../document/document.js";
import { KugiriError } from "../document/errors.js";
import { Backend } from "../model/backend.js";
import { NETWORK, WEIGHTS } from "../model/backend-network.js";
import { openComponent } from "../model/component.js";
import { type ComponentSettings, FORMAT_VERSION, type Manifest, SETTINGS } from "../model/manifest.js";
import { openSource } from "../model/node-source.js";
import { findPython } from "../model/python.js";
import type { Annotator, Layer } from "../tasks/method.js";
import { openBackbone } from "./backbones.js";
import { corpusFiles } from "./corpus.js";
import type { Job } from "./job.js";
import { copyComponent, publish, writeManifest } from "./model-folder.js";
import { prepareRun } from "./run-folder.js";
import { readSample, spread } from "./sample.js";
import { TASK_DATA } from "./tasks/index.js";
import type { Figures } from "./tasks/task-data.js";

export interface Output {
  out: string;
  overwrite?: boolean;
  /** Stops once the run folder is ready for the back end. */
  prepareOnly?: boolean;
}

export async function runJob(job: Job, { out, overwrite = false, prepareOnly }: Output): Promise<void> {
  const { recipe, workshop } = job;
  const folder = `${resolve(out)}.run`;
  const held: Record<string, Document[]> = {};
  for (const name of ["dev", "test"] as const) {
    if (!recipe[name]) continue;
    const files = await corpusFiles(recipe[name], job.source, workshop);
    held[name] = await readSample(files, TASK_DATA[recipe.task], { ...recipe, note: workshop.note });
  }
  const saved = await prepareRun(job, folder, overwrite);
  if (prepareOnly) return;
  const python = await findPython(workshop);
  const layers = job.method.layers(job.method.settings.parse(saved.method));
  await takeSteps(job, new Backend(python, ["train", folder, "--driven"]), saved, held.dev).catch((error) => {
    if (error?.code !== "out-of-memory") throw error;
    throw new KugiriError(error.code, `${error.reason} Lower "batch" in the recipe. Checkpoints stay in ${folder}.`);
  });

  const graphs = await exportGraphs(job, python, folder);
  const weights = recipe.keepWeights || recipe.export === "none" ? [WEIGHTS] : [];
  const draft = join(folder, "model");
  await rm(draft, { recursive: true, force: true });
  const names = [SETTINGS, NETWORK, ...weights, ...Object.values(graphs).flat()];
  const files = await copyComponent(folder, join(draft, recipe.task), names);
  const { task, name = basename(resolve(out)), description, licence, credits } = recipe;
  const component = { task, method: job.methodName, layers, graphs, files };
  const manifest: Manifest = {
    format: FORMAT_VERSION,
    ...{ name, description, licence, credits },
    scores: {},
    components: [{ ...component, recipe: withoutFolders(job.source.written), fingerprint: job.fingerprint }],
  };
  await writeManifest(draft, manifest);
  const opened = await openComponent(
    await openSource(draft, { python, threads: recipe.threads }),
    manifest.components[0],
  );
  try {
    for (const [corpus, gold] of Object.entries(held)) {
      manifest.scores[corpus] = await score(job, gold, opened.annotate, layers);
      workshop.note(`Saved model on ${corpus}: ${describe(manifest.scores[corpus])}`);
    }
  } finally {
    await opened.network.close();
  }
  await writeManifest(draft, manifest);
  await publish(draft, resolve(out));
  await rm(folder, { recursive: true });
}

async function takeSteps(job: Job, backend: Backend, saved: ComponentSettings, dev: Document[] = []): Promise<void> {
  const { method, workshop } = job;
  try {
    const settings = method.settings.parse(saved.method);
    const annotate = method.annotator(settings, await openBackbone(saved.backbone), backend);
    let step = 0;
    for (let event = await backend.next(); event; event = await backend.next()) {
      if (event.event === "step") {
        step = event.step;
        workshop.progress(event);
      } else if (event.event === "check") {
        const figures = await score(job, spread(dev, job.recipe.devSentences), annotate, method.layers(settings));
        workshop.note(`Step ${step}, dev: ${describe(figures)}`);
        backend.send({ score: Object.values(figures)[0] });
      } else if (event.event === "trained") {
        const spent = `${event.epochs.toFixed(1)} epochs, ${(event.seconds / 60).toFixed(1)} minutes`;
        workshop.note(`Took ${event.steps} steps (${spent}).`);
      }
    }
  } finally {
    await backend.close();
  }
}

async function exportGraphs({ recipe }: Job, python: string, folder: string): Promise<Record<string, string[]>> {
  if (recipe.export === "none") return {};
  const backend = new Backend(python, ["export", folder, ...(recipe.export === "float32" ? ["--float32"] : [])]);
  let graphs = {};
  for (let event = await backend.next(); event; event = await backend.next()) {
    if (event.event === "exported") graphs = event.graphs;
  }
  return graphs;
}

async function score({ recipe }: Job, gold: Document[], annotate: Annotator, layers: Layer[]): Promise<Figures> {
  const request = { layers: new Set(layers) };
  const figures = await TASK_DATA[recipe.task].score(gold, (documents) => annotate(documents, request));
  return Object.fromEntries(Object.entries(figures).map(([metric, value]) => [metric, Number(value.toFixed(2))]));
}

function describe(figures: Figures): string {
  return Object.entries(figures)
    .map(([metric, value]) => `${metric} ${value.toFixed(2)}`)
    .join(", ");
}

/** Models are shared, and where their trainer kept the files is nobody's business. */
function withoutFolders(written: Record<string, unknown>): Record<string, unknown> {
  const shorten = (_: string, value: unknown): unknown =>
    typeof value === "string" && isAbsolute(value) ? basename(value) : value;
  return JSON.parse(JSON.stringify(written, shorten));
}
