/** `kugiri eval` for a gold file of texts with their cases. */
import { z } from "zod";
import { countsUtf16 } from "../../document/code-points.js";
import type { Predicate, Span } from "../../document/document.js";
import { KugiriError } from "../../document/errors.js";
import { type CaseScores, CaseTally } from "../../eval/cases.js";
import { inStep } from "../../eval/stretches.js";
import { scoreTable } from "../../eval/table.js";
import { inCodePoints } from "../../formats/json.js";
import { fromCasesLine, type GoldPredicate } from "../../formats/roles/cases.js";
import type { Report, ScoredFile, ScorerOptions } from "../declaration.js";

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
export async function evalCases(
  gold: ScoredFile,
  system: ScoredFile,
  { bySentence }: ScorerOptions,
): Promise<Report<CaseScores>> {
  const tally = new CaseTally(bySentence);
  const answers = readLines(system, (line) => readParsed(line) ?? readLabelled(line));
  for await (const [wanted, found] of inStep(readLines(gold, readLabelled), answers)) {
    if (!wanted || wanted.text !== found?.text) {
      const reason = `text ${tally.texts.sentences + 1} differs from the gold file's, or only one file has it.`;
      const place = { file: system.name, line: found?.line };
      throw new KugiriError("different-text", `${reason} Score files of the same texts in the same order.`, place);
    }
    tally.add(wanted.fragment ? [] : (wanted.predicates as GoldPredicate[]), found.predicates);
  }
  const json = tally.scores();
  const rows = Object.entries(json.ByCase);
  const row = (name: string, ...cells: unknown[]): string =>
    `${name.padEnd(14)}${cells.map((cell) => `${cell}`.padStart(11)).join("")}\n`;
  const kinds = Object.entries(json.ByKind).map(([kind, { recall, gold }]) => row(kind, recall.toFixed(2), gold));
  // A kana is two columns wide.
  const cases = scoreTable("Metric", [["Cases", json.Cases], ...rows]).replace(/^([がをに]) /gm, "$1");
  return { json, tallies: { Cases: tally.texts }, text: `${cases}\n${row("Kind", "Recall", "Gold")}${kinds.join("")}` };
}

async function* readLines<Item>(
  file: ScoredFile,
  read: (line: string) => Item,
): AsyncGenerator<Item & { line: number }> {
  let line = 0;
  for await (const batch of file.lines()) {
    for (const row of batch) {
      line++;
      try {
        if (row.trim()) yield { ...read(row), line };
      } catch (error) {
        throw error instanceof KugiriError ? error.at({ file: file.name, line }) : error;
      }
    }
  }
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
