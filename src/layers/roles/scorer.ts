/** `kugiri eval` for roles. */
import type { Span } from "../../document/document.js";
import { KugiriError } from "../../document/errors.js";
import { wordRanges } from "../../document/word-ranges.js";
import { harmless } from "../../draw/terminal-tree.js";
import { type RoleScores, RoleTally } from "../../eval/roles.js";
import { inStep } from "../../eval/stretches.js";
import { scoreTable } from "../../eval/table.js";
import { holdsCases } from "../../formats/roles/cases.js";
import { NO_WORD } from "../../formats/roles/props.js";
import { type RolesEntry, readRoles } from "../../formats/roles/reader.js";
import type { Report, ScoredFile, ScorerOptions } from "../declaration.js";
import { evalCases } from "./case-scorer.js";

/** Each file may be JSON Lines, a JSON array or CoNLL-2005 props, unless the gold one holds cases. */
export async function evalRoles(gold: ScoredFile, system: ScoredFile, options: ScorerOptions): Promise<Report> {
  if (holdsCases(await gold.firstLine())) return evalCases(gold, system, options);
  const [wanted, found] = [await read(gold), await read(system)];
  if (!wanted.first) throw new KugiriError("empty-corpus", "this file has no predicates.", { file: gold.name });
  const tally = new RoleTally(options.bySentence);
  const pair = [wanted, found].some(({ first }) => first?.document.sentences[0].words.every(isBlank))
    ? pairByOrder
    : pairByText;
  await pair(wanted.entries, found.entries, tally, system.name);
  const json = tally.scores();
  return { json, tallies: tally.tallies(), text: report(json) };
}

type Entries = AsyncGenerator<RolesEntry>;

/** The first entry shows whether the file has words. `entries` starts with it. */
async function read(file: ScoredFile): Promise<{ first?: RolesEntry; entries: Entries }> {
  const rest = readRoles(file.lines(), { file: file.name, answers: true });
  const first: RolesEntry | undefined = (await rest.next()).value;
  async function* entries(): Entries {
    if (first) yield first;
    yield* rest;
  }
  return { first, entries: entries() };
}

async function pairByText(wanted: Entries, found: Entries, tally: RoleTally, file: string): Promise<void> {
  for await (const { document, line } of found) {
    while (tally.needsGold(document)) {
      const next = await wanted.next();
      if (next.done) break;
      tally.addGold(next.value.document);
    }
    tally.addSystem(document, { file, line });
  }
  for await (const { document } of wanted) tally.addGold(document);
}

async function pairByOrder(wanted: Entries, found: Entries, tally: RoleTally, file: string): Promise<void> {
  const shape = ({ document }: RolesEntry): string =>
    `${document.text.length} ${document.sentences[0].predicates?.[0].start}`;
  let count = 0;
  for await (const [gold, system] of inStep(byOrder(wanted), byOrder(found))) {
    count++;
    if (!gold || !system || shape(gold) !== shape(system)) {
      const rule = "Props have no words, so both files must list the same predicates in the same order.";
      const reason = `predicate ${count} differs from the gold file's, or only one file has it. ${rule}`;
      throw new KugiriError("different-text", reason, { file, line: system?.line });
    }
    tally.addGold(gold.document);
    tally.addSystem(system.document);
  }
}

const isBlank = ({ form }: { form: string }): boolean => form === NO_WORD;

/** One entry for each predicate, in a stand-in sentence with one character for each word. */
async function* byOrder(entries: Entries): Entries {
  for await (const { document, line } of entries) {
    const [{ words, predicates = [] }] = document.sentences;
    const text = NO_WORD.repeat(words.length);
    const rangeOf = wordRanges(words);
    const moved = (span: Span): Span => ({ start: rangeOf(span).first, end: rangeOf(span).last + 1 });
    yield* predicates.map((predicate) => {
      const args = predicate.args.map((arg) => ({ ...arg, ...moved(arg) }));
      const { start } = moved(predicate);
      const only = { frame: predicate.frame, start, end: start + 1, args };
      return { line, document: { text, sentences: [{ start: 0, end: text.length, words: [], predicates: [only] }] } };
    });
  }
}

function report({ ByRole, ...overall }: RoleScores): string {
  const byRole = Object.entries(ByRole).map(([role, score]) => [harmless(role), score] as const);
  return `${scoreTable("Metric", Object.entries(overall))}\n${scoreTable("Role", byRole)}`;
}
