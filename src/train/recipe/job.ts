/** A plan whose prerequisites are all at hand. */
import { join } from "node:path";
import { KugiriError } from "../../document/errors.js";
import type { Spec } from "../../encoders/backbone.js";
import { type ComponentData, readData } from "../../model/component.js";
import type { ComponentEntry } from "../../model/manifest.js";
import type { FolderSource } from "../../model/node/source.js";
import { NETWORK } from "../../runtime/node/backend-network.js";
import { readJson } from "../run/run-folder.js";
import type { Plan } from "./plan.js";
import { checked, merged, type TrainingCorpus } from "./recipe.js";

/** A component of a saved model. */
export interface SavedComponent extends ComponentData {
  source: FolderSource;
  component: ComponentEntry;
  folder: string;
  network?: Spec;
}

export interface Job extends Plan {
  options: unknown;
  /** The component whose weights training starts from. */
  parent?: SavedComponent;
  /** Whether it goes on from the parent's work: the task and the method are the same, and the labels are kept. */
  tuning: boolean;
  /** The component whose encoder is read, and not trained. */
  base?: SavedComponent;
  teachers: Map<TrainingCorpus, FolderSource>;
  /** The folder of the backbone, if a recipe made it. */
  pretrained?: string;
}

/** Stops at a fault in the job's recipe. */
export function refuse({ source }: Job, reason: string): never {
  throw new KugiriError("bad-recipe", reason, { file: source.file });
}

/** Trains what the plan needs first. With `prepareOnly` it trains nothing, and gives no job while any is untrained. */
export async function startJob(plan: Plan, prepareOnly = false): Promise<Job | undefined> {
  const { needs, recipe, method, source } = plan;
  const all = [needs.from, needs.on, needs.pretrained, ...needs.teachers.values()].filter((each) => each !== undefined);
  let ready = true;
  for (const prerequisite of all) ready = (await prerequisite.get(prepareOnly)) !== undefined && ready;
  if (!ready) return undefined;

  const from = await needs.from?.get();
  const on = await needs.on?.get();
  const parent = from && (await openSaved(from, recipe.task));
  const teachers: Job["teachers"] = new Map();
  for (const [corpus, teacher] of needs.teachers) teachers.set(corpus, (await teacher.get()) as FolderSource);
  const { keepLabels, ...given } = recipe.options;
  const inherited = parent?.network && method.optionsOf?.(parent.network);
  return {
    ...plan,
    options: checked(method.options, merged(inherited ?? {}, given), source.file, ["options"]),
    parent,
    tuning: keepLabels && parent?.component.task === recipe.task && parent.component.method === plan.methodName,
    base: on
      ? await openEncoder(on)
      : parent?.component.on
        ? await openSaved(parent.source, parent.component.on)
        : undefined,
    teachers,
    pretrained: await needs.pretrained?.get(),
  };
}

/** The component that holds the encoder of the model's main one. */
function openEncoder(source: FolderSource): Promise<SavedComponent> {
  return openSaved(source, source.manifest.components[0].on);
}

/** The component for `task`, or else the model's main one. */
async function openSaved(source: FolderSource, task?: string): Promise<SavedComponent> {
  const { components } = source.manifest;
  const component = components.find((each) => each.task === task) ?? components[0];
  const folder = join(source.folder, component.task);
  const network = NETWORK in component.files ? await readJson<Spec>(join(folder, NETWORK)) : undefined;
  return { source, component, folder, ...(await readData(source, component)), network };
}
