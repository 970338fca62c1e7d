/** `kugiri eval` for phrase trees. */
import { KugiriError } from "../../document/errors.js";
import { type TreeScores, TreeTally, treesOf } from "../../eval/evalb.js";
import { COLLINS, parseEvalbParameters } from "../../eval/evalb-parameters.js";
import type { LengthScore } from "../../eval/evalb-summary.js";
import type { Tree } from "../../eval/evalb-tree.js";
import type { Score } from "../../eval/score.js";
import { inStep } from "../../eval/stretches.js";
import { type ReadTree, readBrackets } from "../../formats/brackets/reader.js";
import type { Report, ScoredFile, ScorerOptions } from "../declaration.js";

export async function evalTrees(
  gold: ScoredFile,
  system: ScoredFile,
  { params, byCharacters, bySentence }: ScorerOptions,
): Promise<Report<TreeScores>> {
  const parameters = params ? parseEvalbParameters(await params.text(), params.name) : COLLINS;
  const files = { gold, system };
  const tally = new TreeTally({ parameters, byCharacters }, bySentence);
  const read = (file: ScoredFile): AsyncGenerator<ReadTree> => readBrackets(file.lines(), { file: file.name });
  const treeOf = (entry?: ReadTree): Tree | undefined => entry && treesOf([entry.document])[0];
  let empty = true;
  let countsPU = false;
  for await (const [wanted, found] of inStep(read(gold), read(system))) {
    const lines = { gold: wanted?.line, system: found?.line };
    tally.add(treeOf(wanted), treeOf(found), (side) => ({ file: files[side].name, line: lines[side] }));
    empty &&= !wanted;
    countsPU ||= !params && Boolean(wanted?.document.sentences[0]?.words.some(({ xpos }) => xpos === "PU"));
  }
  if (empty) throw new KugiriError("empty-corpus", "this file has no trees.", { file: gold.name });
  const json = tally.scores();
  const hint = countsPU ? "\nWords tagged PU were counted. To leave them out, pass --params keyaki.\n" : "";
  return { json, tallies: { Brackets: tally.brackets }, text: report(json) + leftOutReport(json) + hint };
}

function report({ Brackets, ExactMatch, Crossing, Tags, Trees, Cutoff, ByLength }: TreeScores): string {
  const row = (name: string, ...cells: string[]): string => name.padEnd(22) + cells.map((c) => c.padStart(10)).join("");
  const scores = (name: string, trees: number, { precision, recall, f1 }: Score): string =>
    row(name, String(trees), precision.toFixed(2), recall.toFixed(2), f1.toFixed(2));
  const bin = (each: LengthScore): string => scores(`  ${each.from}-${each.to} words`, each.trees, each);
  return [
    row("", "Trees", "Precision", "Recall", "F1"),
    scores("Brackets", Trees.count, Brackets),
    ...ByLength.map(bin),
    scores(`  up to ${Cutoff.to} words`, Cutoff.trees, Cutoff),
    "",
    row("Exact match", ExactMatch.toFixed(2)),
    row("Average crossing", Crossing.average.toFixed(2)),
    row("No crossing", Crossing.none.toFixed(2)),
    row("Two or fewer crossing", Crossing.atMostTwo.toFixed(2)),
    row("Tagging accuracy", Tags.toFixed(2)),
    `${row("Valid trees", Trees.valid.toFixed(2))}  (${Trees.malformed} malformed, ${Trees.unfaithful} unfaithful)`,
    "",
  ].join("\n");
}

function leftOutReport({ LeftOut }: TreeScores): string {
  if (!LeftOut.length) return "";
  const lines = LeftOut.map(({ file, line, tree, reason }) => `${file}:${line}: tree ${tree} differs: ${reason}\n`);
  return `\nLeft out of every score: ${LeftOut.length} ${LeftOut.length === 1 ? "tree" : "trees"}.\n${lines.join("")}`;
}
