/**
 * Picks the sentences of raw text that are most like a treebank's, by the difference of cross-entropies (Moore and
 * Lewis) over runs of characters. The input is a training file in CoNLL-U and then the raw text.
 * Usage: like-treebank.mjs CHARACTERS, which is how many to keep.
 */
import { createInterface } from "node:readline";
import { isSentence, piecesOf } from "./cutting.mjs";

const RUN = 4;
/** The treebank is small, so its model leans this much on that of the raw text. */
const SMOOTHING = 0.3;
/** A sentence is scored as if it had this many more runs of average likeness, or the shortest would win by luck. */
const PRIOR_RUNS = 30;

/** @type {(sentence: string) => string[]} */
function runsOf(sentence) {
  const text = sentence.replace(/ ?(\p{P}) ?/gu, "$1").replace(/\d/g, "0");
  return Array.from({ length: Math.max(0, text.length - RUN + 1) }, (_, start) => text.slice(start, start + RUN));
}

/** @type {(sentences: Iterable<string>) => (run: string) => number} */
function frequencies(sentences) {
  const counts = new Map();
  let total = 0;
  for (const sentence of sentences) {
    for (const run of runsOf(sentence)) {
      counts.set(run, (counts.get(run) ?? 0) + 1);
      total++;
    }
  }
  return (run) => (counts.get(run) ?? 0) / total;
}

const [treebank, raw] = [new Set(), new Set()];
for await (const line of createInterface({ input: process.stdin })) {
  if (line.startsWith("# text =")) treebank.add(line.slice("# text =".length).trim());
  else if (!/^#|\t/.test(line)) for (const piece of piecesOf(line).filter(isSentence)) raw.add(piece);
}

const [inTreebank, inRaw] = [frequencies(treebank), frequencies(raw)];
const scored = Array.from(raw, (sentence) => {
  const ratios = runsOf(sentence).map((run) => Math.log(SMOOTHING + ((1 - SMOOTHING) * inTreebank(run)) / inRaw(run)));
  return { sentence, sum: ratios.reduce((a, b) => a + b, 0), runs: ratios.length };
});
const mean = scored.reduce((all, { sum }) => all + sum, 0) / scored.reduce((all, { runs }) => all + runs, 0);
const likeness = ({ sum, runs }) => (sum + PRIOR_RUNS * mean) / (runs + PRIOR_RUNS);

let room = Number(process.argv[2]);
const kept = new Set();
for (const { sentence } of scored.toSorted((a, b) => likeness(b) - likeness(a))) {
  room -= sentence.length;
  if (room < 0) break;
  kept.add(sentence);
}
for (const sentence of raw) if (kept.has(sentence)) console.log(sentence);
