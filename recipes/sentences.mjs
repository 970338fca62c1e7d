/**
 * Cuts raw text into sentences, one a line, and keeps an even share of them. A teacher then reads each only once.
 * Usage: sentences.mjs SHARE [clauses]. With `clauses` a comma ends a line too, as it does in the Kyoto treebank.
 */
import { createInterface } from "node:readline";

const [share, clauses] = [Number(process.argv[2]), process.argv[3] === "clauses"];
const END = clauses
  ? /(?<=[。！？，；：][」』”’]*)(?![。！？」』”’])/u
  : /(?<=[。！？][」』”’）]*)(?![。！？」』”’）])|(?<=[\p{Ll}\d)"]{2}[.!?]) (?=\p{Lu})/u;
/** A line of more words and characters than this is a list or a table. */
const LONGEST = 110;
const lengthOf = (sentence) => sentence.match(/[\p{sc=Latin}\p{M}\d]+|\S/gu)?.length ?? 0;

let due = 0;
for await (const line of createInterface({ input: process.stdin })) {
  // Wikipedia's dumps leave empty brackets where a template stood, and the numbers of footnotes.
  const sentences = line.replace(/[（(][\s，,；;：:、]*[）)]|\[\d+\]/g, "").split(END);
  // Clauses teach where sentences end, so they keep their neighbours.
  for (const group of clauses ? [sentences] : sentences.map((sentence) => [sentence])) {
    if (group.some((sentence) => !/\p{L}/u.test(sentence) || lengthOf(sentence) > LONGEST)) continue;
    due += share;
    if (due < 1) continue;
    due--;
    for (const sentence of group) console.log(sentence.trim());
  }
}
