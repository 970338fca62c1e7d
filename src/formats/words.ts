import type { Document, Word } from "../document/document.js";
import { OTHER_RUNS, SPACE, singleSpaced, trimSpace } from "../document/white-space.js";
import { checkMarks } from "../tokenizer/units/mark-limit.js";

/** A line for each sentence, with spaces between its words, or tabs when a word holds a space. */
export function toWords({ sentences }: Document): string {
  return sentences.map(({ words }) => wordsLine(words.map(({ form }) => form))).join("");
}

export function wordsLine(given: string[]): string {
  if (!SPACE.test(given.join(""))) return `${given.join(" ")}\n`;
  const forms = given.map(singleSpaced);
  if (!forms.some((form) => SPACE.test(form))) return `${forms.join(" ")}\n`;
  // A lone word needs a tab too, or it would read back as several.
  return `${forms.join("\t")}${forms.length === 1 ? "\t" : ""}\n`;
}

/** One sentence, cut at tabs if the line has any and otherwise at white space. A blank line has no sentence. */
export function fromWords(line: string): Document {
  checkMarks(line);
  const words: Word[] = [];
  for (const field of line.matchAll(line.includes("\t") ? /[^\t]+/g : OTHER_RUNS)) {
    const form = trimSpace(field[0]);
    if (form === "") continue;
    const start = field.index + field[0].search(/\P{White_Space}/u);
    words.push({ id: words.length + 1, form, start, end: start + form.length, feats: {} });
  }
  if (words.length === 0) return { text: line, sentences: [] };
  return { text: line, sentences: [{ start: words[0].start, end: words[words.length - 1].end, words }] };
}
