/**
 * Cuts punctuated Classical Chinese into the bare clauses that the Kyoto treebank counts as sentences, one a line.
 * Given a number N, it reads every Nth line.
 */
import { createInterface } from "node:readline";

const LONGEST_CLAUSE = 30;

let count = 0;
for await (const line of createInterface({ input: process.stdin })) {
  if (!line || count++ % Number(process.argv[2] ?? 1)) continue;
  const clauses = line.split(/[，。：；！？\s]/).map((clause) => clause.replace(/\p{P}/gu, ""));
  const kept = clauses.filter((clause) => clause.length <= LONGEST_CLAUSE && /^\p{sc=Han}+$/u.test(clause));
  if (kept.length) console.log(kept.join("\n"));
}
