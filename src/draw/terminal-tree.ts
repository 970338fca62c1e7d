import stringWidth from "string-width";
import type { Document, Word } from "../document/document.js";
import { spelledOut } from "../document/spelled-out.js";
import { memoize } from "../memory/memoize.js";

/** Arcs nest this deep at most; a word whose arc would lie further out shows its head's id. */
const MAX_LEVEL = 24;
/** Longer forms and labels are shortened, in code points. */
const MAX_LENGTH = 48;

/**
 * Each sentence as a table, a word a row, with a blank line after it. A head and its dependents share a vertical line,
 * and `<` marks the dependents. Lines cross at `┼` and join nowhere else but at corners and tees.
 */
export function toTree({ sentences }: Document): string {
  return sentences.map(({ words }) => (words.length > 0 ? `${drawSentence(words)}\n\n` : "")).join("");
}

function drawSentence(words: Word[]): string {
  const columns = [
    words.map(({ id }) => String(id).padStart(String(words.length).length)),
    words.map(({ form }) => form),
    words.map(({ upos = "" }) => upos),
    words.map(({ deprel = "" }) => deprel),
  ].filter((cells) => cells.some((cell) => cell !== ""));
  const table = [...columns.map(padded), drawArcs(words)];
  const row = (index: number): string => table.map((cells) => cells[index]).join(" ");
  return words.map((_, index) => row(index).replace(/ +$/, "")).join("\n");
}

/** The cells of a column, made harmless and of one width. */
export function padded(cells: string[]): string[] {
  const shown = cells.map(harmless);
  const widths = shown.map(displayWidth);
  const widest = widths.reduce((a, b) => Math.max(a, b));
  return shown.map((cell, index) => cell + " ".repeat(widest - widths[index]));
}

/** A cell cut short, and safe to show on a terminal. */
export function harmless(cell: string): string {
  const characters = [...cell.slice(0, 2 * MAX_LENGTH + 2)];
  const short = characters.length > MAX_LENGTH ? `${characters.slice(0, MAX_LENGTH - 1).join("")}…` : cell;
  return spelledOut(short);
}

/** string-width measures a cluster by its first character, but terminals give ﾞ, Thai ำ and spacing marks a column. */
export const displayWidth: (cell: string) => number = memoize((cell) =>
  cell.split(/(?=[\uff9e\uff9f\u0e33\u0eb3\p{Mc}])/u).reduce((sum, part) => sum + stringWidth(part), 0),
);

/** The vertical line of one head, from row `top` to row `bottom`. Levels count outward from 1. */
interface Bracket {
  level: number;
  top: number;
  bottom: number;
}

/** Nests the brackets: each lies outside those of its dependents and any other that shares a row with it. */
function placeBrackets(words: Word[]): (Bracket | undefined)[] {
  const dependents = words.map((): number[] => []);
  const order: number[] = [];
  for (const [row, { head }] of words.entries()) (head ? dependents[head - 1] : order).push(row);
  // Words on a cycle are never reached, and get no bracket.
  for (const row of order) for (const dependent of dependents[row]) order.push(dependent);

  const brackets: (Bracket | undefined)[] = words.map(() => undefined);
  const outermost = new Int32Array(words.length);
  for (const row of order.reverse()) {
    if (dependents[row].length === 0) continue;
    const top = Math.min(row, dependents[row][0]);
    const bottom = Math.max(row, dependents[row].at(-1) as number);
    const level = 1 + outermost.subarray(top, bottom + 1).reduce((a, b) => Math.max(a, b));
    if (level > MAX_LEVEL) continue;
    outermost.fill(level, top, bottom + 1);
    brackets[row] = { level, top, bottom };
  }
  return brackets;
}

function drawArcs(words: Word[]): string[] {
  const brackets = placeBrackets(words);
  const bracketAbove = ({ head }: Word): Bracket | undefined => (head ? brackets[head - 1] : undefined);
  // Each level takes two columns: one for an arrowhead, then its vertical line.
  const grid = words.map((word, row) => {
    const level = Math.max(brackets[row]?.level ?? 0, bracketAbove(word)?.level ?? 0);
    return new Array<string>(2 * level).fill("─");
  });
  for (const bracket of brackets) {
    if (!bracket) continue;
    const column = 2 * bracket.level - 1;
    for (const cells of grid.slice(bracket.top, bracket.bottom + 1)) {
      while (cells.length <= column) cells.push(" ");
      cells[column] = cells[column] === "─" ? "┼" : "│";
    }
  }
  return words.map((word, row) => {
    const own = brackets[row];
    const above = bracketAbove(word);
    const cells = grid[row];
    if (own) cells[2 * own.level - 1] = joint(own, row);
    if (above) cells.splice(2 * above.level - 2, 2, "<", joint(above, row));
    return cells.join("") + (word.head && !above ? ` < ${word.head}` : "");
  });
}

function joint({ top, bottom }: Bracket, row: number): string {
  if (row === top) return "┐";
  return row === bottom ? "┘" : "┤";
}
