/** A sentence's words as a table. */
import type { Word } from "../../src/document/document.js";
import { isDoubtful } from "../../src/draw/svg-elements.js";
import { element } from "../elements.js";
import { featuresOf, type Term, term } from "../explain/explanations.js";
import { explain } from "../explain/popup.js";

const COLUMNS = [
  "id",
  "form",
  "lemma",
  "norm",
  "reading",
  "inflection",
  "upos",
  "xpos",
  "feats",
  "head",
  "deprel",
  "confidence",
] as const;
type Column = (typeof COLUMNS)[number];

/** A column that no word fills is left out. The table takes the focus, so that the arrow keys scroll it. */
export function drawTable(words: Word[], number: number): HTMLElement {
  const columns = COLUMNS.filter((column) => words.some((word) => cellOf(word, column) !== ""));
  const names = columns.map((column) =>
    explained(element("th", { scope: "col", tabIndex: 0 }, [column]), term("field", column)),
  );
  const rows = words.map((word) => {
    const cells = columns.map((column) => explained(element("td", {}, [cellOf(word, column)]), termsOf(word, column)));
    return element("tr", { className: isDoubtful(word) ? "doubtful" : "" }, cells);
  });
  const table = element("table", {}, [element("tr", { lang: "en" }, names), ...rows]);
  const ariaLabel = `Words of sentence ${number}`;
  return element("div", { className: "scrolls", tabIndex: 0, role: "group", ariaLabel }, [table]);
}

function cellOf(word: Word, column: Column): string {
  return column === "feats" ? featuresOf(word).join("|") : `${word[column] ?? ""}`;
}

function termsOf(word: Word, column: Column): Term[] {
  if (column === "feats") return featuresOf(word).flatMap((feature) => term("feature", feature));
  const isLabel = column === "upos" || column === "xpos" || column === "deprel" || column === "inflection";
  return isLabel ? term(column, word[column]) : [];
}

function explained(cell: HTMLElement, terms: Term[]): HTMLElement {
  return terms.length > 0 ? explain(cell, () => ({ title: "", terms })) : cell;
}
