/** The limits of a search. docs/search.md states them. */
import { KugiriError } from "../document/errors.js";

export const MAX_CHARACTERS = 100_000;
/** In the pattern, and in each `without`. */
export const MAX_NODES = 100;
/** Of all the regular expressions of a pattern, compiled. A character is about one instruction. */
export const MAX_INSTRUCTIONS = 10_000;
/** The length of one regular expression times its counted repeats. */
export const MAX_WRITTEN_OUT = 200_000;
/** In one sentence. A step tries one word for one node, or checks one constraint. */
export const MAX_STEPS = 10_000_000;
/** In one sentence. */
export const MAX_MATCHES = 100_000;

export function figure(limit: number): string {
  return limit.toLocaleString("en-US");
}

export function overLimit(limit: number, unit: "steps" | "matches", advice: string): KugiriError {
  const reason = `the pattern needs more than ${figure(limit)} ${unit} in one sentence, the limit. ${advice}`;
  return new KugiriError("search-limit", reason);
}
