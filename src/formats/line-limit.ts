import { KugiriError, type Place } from "../document/errors.js";

/** The most UTF-16 units in one line or one paragraph. */
export const LINE_LIMIT = 16 * 1024 * 1024;

export function tooLong(what: "line" | "paragraph", place: Place): KugiriError {
  const limit = LINE_LIMIT.toLocaleString("en-US");
  const fix = what === "line" ? "Break it into shorter lines." : "Break it with blank lines.";
  return new KugiriError(
    `${what}-too-long`,
    `this ${what} has more than ${limit} characters, the limit. ${fix}`,
    place,
  );
}
