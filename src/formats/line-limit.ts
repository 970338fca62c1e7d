import { KugiriError, type Place } from "../document/errors.js";

/** The most UTF-16 units in one line, one paragraph, or the lines of one CoNLL-U sentence. */
export const LINE_LIMIT = 16 * 1024 * 1024;

const FIXES = {
  line: "Break it into shorter lines.",
  paragraph: "Break it with blank lines.",
  sentence: "Check that the file is CoNLL-U, with a blank line after each sentence.",
};

export function tooLong(what: keyof typeof FIXES, place: Place): KugiriError {
  const reason = `this ${what} has more than ${LINE_LIMIT.toLocaleString("en-US")} characters, the limit.`;
  return new KugiriError(`${what}-too-long`, `${reason} ${FIXES[what]}`, place);
}
