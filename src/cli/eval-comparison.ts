/** `kugiri eval` with two systems. */
import { KugiriError } from "../document/errors.js";
import { seededRandom } from "../encoders/hash.js";
import { type Difference, pairedBootstrap } from "../eval/bootstrap.js";
import { type EvalFlags, evalFiles } from "./eval-files.js";

export interface ComparisonFlags extends EvalFlags {
  samples: number;
  seed: number;
}

export interface Comparison {
  first: string;
  second: string;
  samples: number;
  seed: number;
  sentences: number;
  /** The sentences that the scorer left out for one system. They count for neither. */
  leftOut: number;
  metrics: Record<string, Difference>;
}

export async function compareFiles(
  gold: string,
  [first, second]: [string, string],
  { samples, seed, ...flags }: ComparisonFlags,
): Promise<{ json: Comparison; text: string }> {
  if (gold === "-" || (first === "-" && second === "-")) {
    throw new KugiriError("stdin-twice", "Only one of the two systems can come from stdin, and the gold file cannot.");
  }
  const a = (await evalFiles(gold, first, { ...flags, bySentence: true })).tallies ?? {};
  const b = (await evalFiles(gold, second, { ...flags, bySentence: true })).tallies ?? {};
  const [metric] = Object.keys(a);
  const all = a[metric]?.sentences ?? 0;
  if (all !== b[metric]?.sentences) {
    const reason = `Cannot pair the sentences of ${first} and ${second}. Give both in the same format.`;
    throw new KugiriError("unpaired", reason);
  }
  const kept = [...Array(all).keys()].filter((each) => a[metric].at(each).gold === b[metric].at(each).gold);
  const sentences = kept.length;
  if (sentences < 2) throw new KugiriError("empty-corpus", "a comparison needs at least 2 sentences.", { file: gold });
  const metrics = pairedBootstrap(a, b, { samples, random: seededRandom(seed), kept });
  const json = { first, second, samples, seed, sentences, leftOut: all - sentences, metrics };
  return { json, text: report(json) };
}

function report({ first, second, samples, seed, sentences, leftOut, metrics }: Comparison): string {
  const signed = (value: number): string => `${value > 0 ? "+" : ""}${value.toFixed(2)}`;
  const line = (name: string, cells: string[]): string =>
    name.padEnd(12) + cells.map((cell, index) => cell.padStart(index === 3 ? 20 : 9)).join("");
  const rows = Object.entries(metrics).map(([name, { first, second, difference, interval, p }]) =>
    line(name, [
      first.toFixed(2),
      second.toFixed(2),
      signed(difference),
      interval.map(signed).join(" to "),
      p.toFixed(4),
    ]),
  );
  return [
    `A: ${first}`,
    `B: ${second}`,
    "",
    line("F1", ["A", "B", "B - A", "95% interval", "p"]),
    ...rows,
    "",
    `Paired bootstrap over ${sentences} sentences: ${samples} samples, seed ${seed}.`,
    ...(leftOut ? [`Left out for both, because one system's words differ from the gold ones: ${leftOut}.`] : []),
    "",
  ].join("\n");
}
