import type { Document } from "../document/document.js";
import { sentencesApart } from "../formats/aozora/aozora.js";
import { harmless, padded } from "./terminal-tree.js";

/** A row for each entity: its label, its text and any value. A blank line follows a sentence that has any. */
export function toEntities(document: Document): string {
  return sentencesApart(document).map(drawEntities).join("");
}

function drawEntities({ text, sentences: [{ entities = [] }] }: Document): string {
  if (!entities.length) return "";
  const labels = padded(entities.map(({ label }) => label));
  const texts = padded(entities.map(({ start, end }) => text.slice(start, end).replace(/\s+/g, " ")));
  const rows = entities.map(({ value }, row) =>
    `${labels[row]}  ${texts[row]}  ${harmless(`${value ?? ""}`)}`.trimEnd(),
  );
  return `${rows.join("\n")}\n\n`;
}
