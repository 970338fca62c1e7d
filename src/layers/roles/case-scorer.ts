/** `kugiri eval` for a gold file of texts with their cases. */
import { z } from "zod";
import { countsUtf16 } from "../../document/code-points.js";
import type { Predicate, Span } from "../../document/document.js";
import { KugiriError } from "../../document/errors.js";
import { type CaseScores, tallyCases } from "../../eval/cases.js";
import { scoreTable } from "../../eval/table.js";
import { inCodePoints } from "../../formats/json.js";
import { fromCasesLine, type GoldPredicate } from "../../formats/roles/cases.js";
import type { Report, ScoredFile } from "../declaration.js";

interface Text {
  text: string;
  /** In code points. */
  predicates: Predicate[];
}

const span = { start: z.int(), end: z.int() };
const argument = z.object({ ...span, role: z.string(), case: z.string().optional(), head: z.object(span).optional() });
const predicate = z.object({ ...span, frame: z.string(), args: z.array(argument) });
const parsedSchema = z.object({
  text: z.string(),
  sentences: z.array(z.object({ ...span, predicates: z.array(predicate).optional() })),
});

/** The system's file is of the same form, or has the documents that kugiri wrote for the same texts. */
export async function evalCases(gold: ScoredFile, system: ScoredFile): Promise<Report<CaseScores>> {
  const wanted = await readLines(gold, readLabelled);
  const found = await readLines(system, (line) => readParsed(line) ?? readLabelled(line));
  const differing = [...wanted, undefined].findIndex((each, index) => each?.text !== found[index]?.text);
  if (differing >= 0) {
    const reason = `text ${differing + 1} differs from the gold file's, or only one file has it.`;
    const place = { file: system.name, line: found[differing]?.line };
    throw new KugiriError("different-text", `${reason} Score files of the same texts in the same order.`, place);
  }
  const { scores: json, tallies } = tallyCases(
    wanted.map(({ predicates, fragment }) => (fragment ? [] : (predicates as GoldPredicate[]))),
    found.map(({ predicates }) => predicates),
  );
  const rows = Object.entries(json.ByCase);
  const row = (name: string, ...cells: unknown[]): string =>
    `${name.padEnd(14)}${cells.map((cell) => `${cell}`.padStart(11)).join("")}\n`;
  const kinds = Object.entries(json.ByKind).map(([kind, { recall, gold }]) => row(kind, recall.toFixed(2), gold));
  // A kana is two columns wide.
  const cases = scoreTable("Metric", [["Cases", json.Cases], ...rows]).replace(/^([がをに]) /gm, "$1");
  return { json, tallies, text: `${cases}\n${row("Kind", "Recall", "Gold")}${kinds.join("")}` };
}

async function readLines<Item>(file: ScoredFile, read: (line: string) => Item): Promise<(Item & { line: number })[]> {
  return (await file.text()).split("\n").flatMap((row, index) => {
    try {
      return row.trim() ? [{ ...read(row), line: index + 1 }] : [];
    } catch (error) {
      throw error instanceof KugiriError ? error.at({ file: file.name, line: index + 1 }) : error;
    }
  });
}

function readLabelled(line: string): Text & { fragment: boolean } {
  const { document, fragment } = fromCasesLine(line);
  return { ...counted(document.text, document.sentences[0].predicates ?? []), fragment };
}

/** A parse of gold lines carries their fields along, so its own predicates are only those in its sentences. */
function readParsed(line: string): Text | undefined {
  if (!/"sentences"\s*:/.test(line)) return undefined;
  let parsed: z.infer<typeof parsedSchema>;
  try {
    parsed = parsedSchema.parse(JSON.parse(line));
  } catch {
    throw new KugiriError("json-shape", "this line is not a document as `kugiri parse --format json` writes one.");
  }
  const { text, sentences } = parsed;
  if (sentences.some(({ predicates }) => !predicates)) {
    throw new KugiriError("json-shape", "this document has no predicates. Parse with --add roles.");
  }
  const predicates = sentences.flatMap(({ predicates = [] }) => predicates);
  return countsUtf16(text, sentences) ? counted(text, predicates) : { text, predicates };
}

/** From UTF-16 units to code points. */
function counted(text: string, predicates: Predicate[]): Text {
  const move = inCodePoints(text);
  if (!move) return { text, predicates };
  const moved = <Item extends Span>(item: Item): Item => ({ ...item, ...move(item) });
  const movedArgs = ({ args }: Predicate): Predicate["args"] =>
    args.map((arg) => ({ ...moved(arg), head: arg.head && move(arg.head) }));
  return { text, predicates: predicates.map((each) => ({ ...moved(each), args: movedArgs(each) })) };
}
