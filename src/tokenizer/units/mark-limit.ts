import { KugiriError, type Place } from "../../document/errors.js";

/** Unicode's normalisation sorts a run of combining marks in quadratic time. Real text has under 30 in a row. */
export const MAX_MARKS = 1000;

/** Half-width voicing marks normalise to combining ones. */
const MARK = "[\\p{M}\\uff9e\\uff9f]";
let overlongRun: RegExp | undefined;

const STRIDE = 400;
let longRun: RegExp | undefined;

/** An overlong run starts less than `STRIDE` before one of the places that this looks at, and goes on long after it. */
function mayOverrun(text: string): boolean {
  longRun ??= new RegExp(`${MARK}{${STRIDE}}`, "uy");
  for (let at = 0; at < text.length; at += STRIDE) {
    longRun.lastIndex = at;
    if (longRun.test(text)) return true;
  }
  return false;
}

/** Refuses a text that would stall `normalize`. Call it wherever a user's text comes in. Linear. */
export function checkMarks(text: string, place: Place = {}): void {
  if (text.length <= MAX_MARKS || !mayOverrun(text)) return;
  overlongRun ??= new RegExp(`${MARK}(?<!${MARK}{2})${MARK}{${MAX_MARKS}}`, "u");
  const offset = text.search(overlongRun);
  if (offset < 0) return;
  const reason = `More than ${MAX_MARKS} combining marks follow one character, at offset ${offset}; that is the limit.`;
  throw new KugiriError("too-many-marks", `${reason} Remove them.`, place);
}
