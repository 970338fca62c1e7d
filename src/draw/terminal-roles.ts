import type { Document, Predicate, Span } from "../document/document.js";
import { sentencesApart } from "../formats/aozora/aozora.js";
import { harmless, padded } from "./terminal-tree.js";

/** The longest argument that is shown whole, in code points. A longer one keeps its two ends. */
const SHOWN = 40;

/** Each predicate with its frame, then a row for each argument: its role, phrase, case, head and name. */
export function toPredicates(document: Document): string {
  return sentencesApart(document).map(drawPredicates).join("");
}

function drawPredicates({ text, sentences: [{ predicates = [] }] }: Document): string {
  function shown({ start, end }: Span): string {
    const characters = [...text.slice(start, end).replace(/\s+/g, " ")];
    const cut = [...characters.slice(0, SHOWN / 2), "…", ...characters.slice(-SHOWN / 2)];
    return harmless((characters.length > SHOWN ? cut : characters).join(""));
  }
  const rows = predicates.flatMap((predicate) => {
    const { args } = predicate;
    const columns = [
      args.map(({ role }) => role),
      args.map(shown),
      args.map((arg) => arg.case ?? ""),
      args.map(({ head }) => (head ? shown(head) : "")),
      args.map(({ name }) => name ?? ""),
    ].map((cells) => (cells.length ? padded(cells) : []));
    return [
      `${shown(predicate)}  ${about(predicate)}`.trimEnd(),
      ...args.map((_, row) =>
        `${row < args.length - 1 ? "├─" : "└─"} ${columns.map((cells) => cells[row]).join("  ")}`.trimEnd(),
      ),
    ];
  });
  return rows.length ? `${rows.join("\n")}\n\n` : "";
}

function about({ frame, frameName, negated, underNegation, modality, confidence }: Predicate): string {
  const notes = [
    ...(modality ? [harmless(modality)] : []),
    ...(negated ? ["negated"] : []),
    ...(underNegation ? ["under a negation"] : []),
    ...(frame ? [`frame ${harmless(frame)}`] : []),
    ...(confidence === undefined ? [] : [`confidence ${confidence.toFixed(2)}`]),
  ];
  return (frameName === undefined ? "" : `${harmless(frameName)} `) + (notes.length ? `(${notes.join(", ")})` : "");
}
