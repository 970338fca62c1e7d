/** Keywords as a table for people, as CSV, and as JSON Lines. */
import { harmless, padded } from "../draw/terminal-tree.js";
import { groupBy } from "../encoders/group-by.js";
import { stringify } from "../formats/json.js";
import type { Keyword } from "./ranking.js";

export interface Layout {
  /** The name of the column that has the groups. */
  by?: string;
  pairs?: boolean;
}

/** The bar of the best score, in columns. */
const BAR = 20;
const EIGHTHS = " ▏▎▍▌▋▊▉";

const wordColumns = (pairs?: boolean): ("word" | "partner")[] => (pairs ? ["word", "partner"] : ["word"]);
const rounded = (score: number): number => Number(score.toFixed(3));

function bar(share: number): string {
  const eighths = Math.round(8 * BAR * share);
  return "█".repeat(eighths >> 3) + EIGHTHS[eighths & 7];
}

/** One table for each group. Their columns line up, and their bars have one scale. */
function* tables(keywords: Keyword[], { by, pairs }: Layout): Generator<string> {
  if (!keywords.length) return;
  const best = keywords.reduce((most, { score }) => Math.max(most, score), 0);
  const words = wordColumns(pairs).map((name) => padded([name, ...keywords.map((each) => each[name] ?? "")]));
  const figures = (["count", "documents", "score"] as const).map((name) => {
    const cells = [name, ...keywords.map((each) => each[name].toFixed(name === "score" ? 1 : 0))];
    const width = cells.reduce((most, { length }) => Math.max(most, length), 0);
    return cells.map((cell) => cell.padStart(width));
  });
  const line = (row: number, end = ""): string =>
    `${[...[...words, ...figures].map((cells) => cells[row]), end].join("  ").trimEnd()}\n`;
  let row = 0;
  for (const [group, members] of groupBy(keywords, (each) => each.group ?? "")) {
    if (by !== undefined) yield `${row ? "\n" : ""}${harmless(by)}: ${harmless(group) || "(empty)"}\n`;
    yield line(0);
    for (const { score } of members) yield line(++row, bar(best && score / best));
  }
}

async function* csv(keywords: Keyword[], { by, pairs }: Layout): AsyncGenerator<string> {
  const { csvHeader, csvRow } = await import("../formats/csv/cells.js");
  const names = [...(by === undefined ? [] : ["group" as const]), ...wordColumns(pairs), "count", "documents"] as const;
  yield csvHeader([...names, "score"]);
  for (const each of keywords) yield csvRow([...names.map((name) => each[name]), rounded(each.score)]);
}

function* json(keywords: Keyword[]): Generator<string> {
  for (const each of keywords) yield `${stringify({ ...each, score: rounded(each.score) })}\n`;
}

type Writer = (keywords: Keyword[], layout: Layout) => Iterable<string> | AsyncIterable<string>;

export const KEYWORD_FORMATS: Record<"table" | "csv" | "json", Writer> = { table: tables, csv, json };
