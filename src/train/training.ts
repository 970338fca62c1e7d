/** Takes one job from its corpora to a scored model folder. */
import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { basename, isAbsolute, join, resolve } from "node:path";
import type { Document } from "../document/document.js";
import { KugiriError } from "../document/errors.js";
import { Backend } from "../model/backend.js";
import { NETWORK, ORIGIN, WEIGHTS } from "../model/backend-network.js";
import { openComponent } from "../model/component.js";
import { type ComponentSettings, FORMAT_VERSION, type Manifest, SETTINGS } from "../model/manifest.js";
import { openSource } from "../model/node-source.js";
import { findPython, trustFlags } from "../model/python.js";
import type { Annotator, Layer } from "../tasks/method.js";
import { openBackbone } from "./backbones.js";
import { corpusFiles } from "./corpus.js";
import type { Job } from "./job.js";
import { copyComponent, publish, writeManifest } from "./model-folder.js";
import { prepareRun, readJson } from "./run-folder.js";
import { readSample, spread } from "./sample.js";
import { TASK_DATA } from "./tasks/index.js";
import type { Figures } from "./tasks/task-data.js";
import type { Origin } from "./transformer.js";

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
  const builtin = saved.backbone.kind === "builtin";
  const precision = recipe.export ?? (builtin ? "int8" : "if-small");
  const flags = [...(precision === "none" ? [] : ["--export", precision]), ...trustFlags(workshop)];
  const backend = new Backend(python, ["train", folder, "--driven", ...flags]);
  const graphs = await takeSteps(job, backend, saved, held.dev).catch((error) => {
    if (error?.code !== "out-of-memory") throw error;
    const thrift = builtin ? "" : ', set "gradientCheckpointing: true", or train adapters with "lora: {}"';
    const advice = `In the recipe, lower "batch"${thrift}. Checkpoints stay in ${folder}.`;
    throw new KugiriError(error.code, `${error.reason} ${advice}`);
  });

  const exported = Object.keys(graphs).length > 0;
  if (!exported && precision !== "none")
    workshop.note("The model is too large to export, so it parses through Python.");
  const weights = recipe.keepWeights || !exported ? [WEIGHTS] : [];
  const origin = existsSync(join(folder, ORIGIN)) ? await readJson<Origin>(join(folder, ORIGIN)) : undefined;
  if (weights.length && (saved.backbone.lora || origin?.remote)) weights.push(ORIGIN);
  const draft = join(folder, "model");
  await rm(draft, { recursive: true, force: true });
  const names = [SETTINGS, NETWORK, ...weights, ...Object.values(graphs).flat()];
  const files = await copyComponent(folder, join(draft, recipe.task), names);
  const { task, name = basename(resolve(out)), description, licence, credits } = recipe;
  const kind = builtin ? ("builtin" as const) : ("transformer" as const);
  const component = { task, method: job.methodName, backbone: kind, layers, graphs, files };
  const manifest: Manifest = {
    format: FORMAT_VERSION,
    ...{ name, description, licence, credits },
    scores: {},
    components: [{ ...component, recipe: withoutFolders(job.source.written), fingerprint: job.fingerprint }],
  };
  await writeManifest(draft, manifest);
  const opened = await openComponent(
    await openSource(draft, { python, threads: recipe.threads, trustRemoteCode: workshop.trustRemoteCode }),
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

/** Returns the files of each exported graph. */
async function takeSteps(
  job: Job,
  backend: Backend,
  saved: ComponentSettings,
  dev: Document[] = [],
): Promise<Record<string, string[]>> {
  const { method, workshop } = job;
  let graphs = {};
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
      } else if (event.event === "exported") graphs = event.graphs;
    }
    return graphs;
  } finally {
    await backend.close();
  }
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
