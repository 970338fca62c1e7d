import { KugiriError } from "../../document/errors.js";
import { listUnits } from "../units/unit.js";
import type { UnitKind } from "../units/units.js";
import { scriptOf } from "./scripts.js";
import type { UnitText } from "./unigram-seeds.js";

/** The units that remain when each repeated run is counted once. A `Map` holds little more than this. */
const MAX_UNITS = 16_000_000;
/** Parts the units of a run. It ends a run wherever the text itself holds it. */
const JOINT = "\u0000";

/** The greatest width of the pieces of a script; undefined stands for letters of a script that has no name here. */
export type WidthOf = (script: string | undefined) => number;

/** The runs of one script in `texts`, with the text of each unit. A space before a run is its first unit, of no width. */
export function unitText(texts: string[], kind: UnitKind, widthOf: WidthOf): UnitText & { spellings: string[] } {
  const { runs, size } = countRuns(texts, kind, widthOf);
  const numbers = new Map<string, number>();
  const text = { units: new Int32Array(size), weights: new Float64Array(size), reach: new Uint8Array(size) };
  let at = 0;
  for (const [run, count] of runs) {
    const units = run.split(JOINT);
    const space = units[0] === " " ? 1 : 0;
    const width = widthOf(scriptOf(units[space] ?? ""));
    for (const [index, unit] of units.entries()) {
      if (!numbers.has(unit)) numbers.set(unit, numbers.size);
      text.units[at] = numbers.get(unit) as number;
      text.weights[at] = count;
      text.reach[at++] = index < width + space ? index + 1 : width;
    }
  }
  return { ...text, kinds: numbers.size, spellings: [...numbers.keys()] };
}

function countRuns(texts: string[], kind: UnitKind, widthOf: WidthOf): { runs: Map<string, number>; size: number } {
  const cut = kind.cutter(kind.learn?.(texts) ?? {});
  const runs = new Map<string, number>();
  let size = 0;
  let run: string[] = [];
  const finish = (): void => {
    if (run.length === 0) return;
    const key = run.join(JOINT);
    const count = runs.get(key) ?? 0;
    if (count === 0) size += run.length;
    if (size > MAX_UNITS) {
      const limit = `${MAX_UNITS.toLocaleString("en")} units, with repeated runs counted once`;
      throw new KugiriError("text-too-large", `a tokenizer is trained on at most ${limit}. Give a sample of the text.`);
    }
    runs.set(key, count + 1);
    run = [];
  };
  for (const text of texts) {
    let open: string | undefined;
    for (const { start, end, spaced } of listUnits(cut(text))) {
      const unit = text.slice(start, end);
      const script = scriptOf(unit) ?? (/^\p{L}/u.test(unit) ? "" : undefined);
      if (spaced || script === undefined || script !== open) finish();
      if (text[start - 1] === " ") run.push(" ");
      if (!unit.includes(JOINT)) run.push(unit);
      open = script !== undefined && !unit.includes(JOINT) && widthOf(script || undefined) > 1 ? script : undefined;
    }
    finish();
  }
  return { runs, size };
}
