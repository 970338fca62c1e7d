/** The declared layers, in the order in which they run. */
import type { LayerDeclaration } from "./declaration.js";
import * as list from "./list.js";

export type Declared = (typeof list)[keyof typeof list];
export type Layer = Declared["name"];
export type Task = NonNullable<Declared["task"]>["name"];
export type AddedLayer = Extract<Declared, { use: "added" }>["name"];

/** Each layer comes after those that it needs or reads, and the added layers come last. */
export function inOrder<Each extends LayerDeclaration>(declarations: readonly Each[]): Each[] {
  const waiting = declarations.toSorted((a, b) => Number(a.use === "added") - Number(b.use === "added"));
  const ordered: Each[] = [];
  const hasRun = (layer: string): boolean => ordered.some(({ name }) => name === layer);
  while (waiting.length) {
    const ready = waiting.findIndex(({ needs, reads = [] }) => needs.every(hasRun) && reads.every(hasRun));
    if (ready < 0) throw new Error(`The layer ${waiting[0].name} needs an unknown layer, or one that needs it.`);
    ordered.push(...waiting.splice(ready, 1));
  }
  return ordered;
}

export const DECLARATIONS: readonly LayerDeclaration<Layer>[] = inOrder(Object.values(list));
export const LAYERS: readonly Layer[] = DECLARATIONS.map(({ name }) => name);
export const ADDED_LAYERS = LAYERS.filter((layer) => declarationOf(layer).use === "added") as readonly AddedLayer[];
export const TASKS = DECLARATIONS.flatMap(({ task }) => task?.name ?? []) as Task[];
/** The lists of spans that a table may have a row for each of, with the layer that gives each. */
export const ROW_LAYERS: ReadonlyMap<string, AddedLayer> = new Map(
  ADDED_LAYERS.flatMap((layer) => {
    const { spanFields = [], columns } = declarationOf(layer);
    return columns === false ? [] : spanFields.map((field) => [field, layer] as const);
  }),
);
export const ROW_KINDS: readonly string[] = ["words", ...ROW_LAYERS.keys()];

/** `layers`, and those that rules derive from them. */
export function withDerived(layers: readonly Layer[]): Layer[] {
  const derived = DECLARATIONS.filter(({ derived }) => layers.some((layer) => layer === derived?.from));
  return [...layers, ...derived.map(({ name }) => name)];
}

export function declarationOf(layer: Layer): LayerDeclaration<Layer> {
  return DECLARATIONS[LAYERS.indexOf(layer)];
}
