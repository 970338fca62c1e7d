import { conllu } from "./documents.js";

const NOUNS = ["世界", "どこ", "カナ", "四十", "村"];

function sentence(subject: string, object: string): string {
  const rows = [`1 ${subject} _ NOUN _ _ 6 nsubj`, "2 が _ ADP _ _ 1 case", `3 ${object} _ NOUN _ _ 6 obl`];
  rows.push("4 而 _ CCONJ _ _ 6 cc", "5 不 _ ADV _ _ 6 advmod", "6 惑 _ VERB _ _ 0 root", "7 。 _ PUNCT _ _ 6 punct");
  return conllu(...rows.map((row) => `${row} _ SpaceAfter=No`));
}

/** Sentences such as 世界が村而不惑。 The tiny tokenizers join 而不, and lack 村 and 惑. */
export const SMALL_TREEBANK = NOUNS.flatMap((subject) => NOUNS.map((object) => sentence(subject, object))).join("");
