import type { Sentence } from "../document/document.js";
import { harmless, padded } from "./terminal-tree.js";

/** A row for each compound: its text and any reading. A blank line follows a sentence that has any. */
export function drawCompounds(text: string, { compounds = [] }: Sentence): string {
  if (!compounds.length) return "";
  const texts = padded(compounds.map(({ start, end }) => text.slice(start, end).replace(/\s+/g, " ")));
  const rows = compounds.map(({ reading = "" }, row) => `${texts[row]}  ${harmless(reading)}`.trimEnd());
  return `${rows.join("\n")}\n\n`;
}
