/** `kugiri eval` for roles. */
import type { Document, Span } from "../../document/document.js";
import { KugiriError } from "../../document/errors.js";
import { wordRanges } from "../../document/word-ranges.js";
import { harmless } from "../../draw/terminal-tree.js";
import { type RoleScores, tallyRoles } from "../../eval/roles.js";
import { scoreTable } from "../../eval/table.js";
import { holdsCases } from "../../formats/roles/cases.js";
import { NO_WORD } from "../../formats/roles/props.js";
import { type RolesEntry, readRoles } from "../../formats/roles/reader.js";
import type { Report, ScoredFile } from "../declaration.js";
import { evalCases } from "./case-scorer.js";

/** Each file may be JSON Lines, a JSON array or CoNLL-2005 props, unless the gold one holds cases. */
export async function evalRoles(gold: ScoredFile, system: ScoredFile): Promise<Report> {
  if (holdsCases(/\S.*/.exec(await gold.text())?.[0] ?? "")) return evalCases(gold, system);
  let wanted = await read(gold);
  let found = await read(system);
  if (!wanted.length) throw new KugiriError("empty-corpus", "this file has no predicates.", { file: gold.name });
  if (lacksWords(wanted) || lacksWords(found)) {
    wanted = byOrder(wanted);
    found = byOrder(found);
    checkSameOrder(wanted, found, system.name);
  }
  const documents = (entries: RolesEntry[]): Document[] => entries.map(({ document }) => document);
  const { scores: json, tallies } = tallyRoles(documents(wanted), documents(found), (index) => ({
    file: system.name,
    line: found[index].line,
  }));
  return { json, tallies, text: report(json) };
}

async function read(file: ScoredFile): Promise<RolesEntry[]> {
  const entries: RolesEntry[] = [];
  // An array on one line may be longer than `readLines` allows.
  const lines = (await file.text()).split("\n");
  for await (const entry of readRoles([lines], { file: file.name, answers: true })) entries.push(entry);
  return entries;
}

function lacksWords(entries: RolesEntry[]): boolean {
  return entries.length > 0 && entries.every(({ document }) => document.sentences[0].words.every(isBlank));
}

const isBlank = ({ form }: { form: string }): boolean => form === NO_WORD;

/** One entry for each predicate, in a stand-in sentence with one character for each word. */
function byOrder(entries: RolesEntry[]): RolesEntry[] {
  return entries.flatMap(({ document, line }) => {
    const [{ words, predicates = [] }] = document.sentences;
    const text = NO_WORD.repeat(words.length);
    const rangeOf = wordRanges(words);
    const moved = (span: Span): Span => ({ start: rangeOf(span).first, end: rangeOf(span).last + 1 });
    return predicates.map((predicate) => {
      const args = predicate.args.map((arg) => ({ ...arg, ...moved(arg) }));
      const { start } = moved(predicate);
      const only = { frame: predicate.frame, start, end: start + 1, args };
      return { line, document: { text, sentences: [{ start: 0, end: text.length, words: [], predicates: [only] }] } };
    });
  });
}

function checkSameOrder(wanted: RolesEntry[], found: RolesEntry[], file: string): void {
  const shape = (entry?: RolesEntry): string =>
    `${entry?.document.text.length} ${entry?.document.sentences[0].predicates?.[0].start}`;
  const index = [...wanted, undefined].findIndex((entry, index) => shape(entry) !== shape(found[index]));
  if (index < 0) return;
  const rule = "Props have no words, so both files must list the same predicates in the same order.";
  const reason = `predicate ${index + 1} differs from the gold file's, or only one file has it. ${rule}`;
  throw new KugiriError("different-text", reason, { file, line: found[index]?.line });
}

function report({ ByRole, ...overall }: RoleScores): string {
  const byRole = Object.entries(ByRole).map(([role, score]) => [harmless(role), score] as const);
  return `${scoreTable("Metric", Object.entries(overall))}\n${scoreTable("Role", byRole)}`;
}
