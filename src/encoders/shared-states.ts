import type { Outputs } from "../runtime/network.js";
import type { Units } from "../tokenizer/units/unit.js";

interface Encoded {
  encoder: object;
  units: Units;
  outputs: Outputs;
}

/** What encoders made of one batch, for the components that stand on them: by text, or by a list of words. */
export type SharedStates = Map<string | object, unknown>;

function sameUnits(first: Units, second: Units): boolean {
  if (first.length !== second.length) return false;
  for (let index = 0; index < first.length; index++) if (first.ends[index] !== second.ends[index]) return false;
  return true;
}

/** The outputs that `encoder` has already given for these units of `text`. */
export function keptStates(states: SharedStates, encoder: object, text: string, units: Units): Outputs | undefined {
  const known = states.get(text) as Encoded | undefined;
  return known?.encoder === encoder && sameUnits(known.units, units) ? known.outputs : undefined;
}

export function keepStates(states: SharedStates, text: string, encoded: Encoded): void {
  if (!states.has(text)) states.set(text, encoded);
}
