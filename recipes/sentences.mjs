/**
 * Cuts raw text into sentences, one a line, and keeps an even share of them. A teacher then reads each only once.
 * Usage: sentences.mjs SHARE [clauses]. With `clauses` a comma ends a line too.
 */
import { createInterface } from "node:readline";
import { isSentence, piecesOf } from "./cutting.mjs";

const [share, clauses] = [Number(process.argv[2]), process.argv[3] === "clauses"];

let due = 0;
for await (const line of createInterface({ input: process.stdin })) {
  const sentences = piecesOf(line, clauses);
  // Clauses teach where sentences end, so they keep their neighbours.
  for (const group of clauses ? [sentences] : sentences.map((sentence) => [sentence])) {
    if (!group.every(isSentence)) continue;
    due += share;
    if (due < 1) continue;
    due--;
    for (const sentence of group) console.log(sentence);
  }
}
