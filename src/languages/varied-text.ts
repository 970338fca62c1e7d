/** The variations that need only a language's script and universal tags. */
import type { Document } from "../document/document.js";
import { NOUN } from "../segment/shapes/stand-ins.js";
import { choose } from "./choose.js";
import { spaceAroundLatin, type Variation, varied } from "./variations.js";

const isNominal = (upos?: string): boolean => upos === "NOUN" || upos === "PROPN";

/** The network reads an address or a file name as one letter, which a treebank seldom has in a noun's place. */
const addressForNoun: Variation = (words, spellings, random) => {
  const index = Math.floor(random() * words.length);
  const { upos, deprel = "" } = words[index];
  const alone = !isNominal(words[index - 1]?.upos) && !isNominal(words[index + 1]?.upos);
  if (alone && isNominal(upos) && /^(nsubj|obj|obl|nmod)/.test(deprel)) spellings[index].form = NOUN;
};

/** 你好，再见 becomes 你好, 再见. */
const westernMarks: Variation = (_, spellings, random) => {
  const space = random() < 0.5;
  for (const [index, spelling] of spellings.entries()) {
    if (!/^[，；：？！]$/.test(spelling.form)) continue;
    spelling.form = spelling.form.normalize("NFKC");
    if (space && spellings[index + 1]) spellings[index + 1].spaceBefore = true;
  }
};

/** Chat parts its clauses with a space. */
const spacesForCommas: Variation = (words, spellings) => {
  for (let index = 1; index < words.length - 1; index++) {
    if (!/^[，,]$/.test(spellings[index].form) || words[index].head === 0) continue;
    spellings[index].form = "";
    spellings[index + 1].spaceBefore = true;
  }
};

const otherEnding: Variation = (words, spellings, random) => {
  const last = words.length - 1;
  const { form } = spellings[last];
  if (last === 0 || words[last].head === 0 || !/^[。.]$/.test(form)) return;
  spellings[last].form = choose(["", "", "", form === "." ? "!" : "！"], random);
};

export const lowerCase: Variation = (_, spellings) => {
  for (const spelling of spellings) if (spelling.form !== NOUN) spelling.form = spelling.form.toLowerCase();
};

/** As in a heading. */
const upperCase: Variation = (words, spellings) => {
  if (words.length <= 15) for (const spelling of spellings) spelling.form = spelling.form.toUpperCase();
};

const VARIATIONS: [number, Variation][] = [
  [0.1, addressForNoun],
  [0.2, spaceAroundLatin],
  [0.04, spacesForCommas],
  [0.04, westernMarks],
  [0.1, otherEnding],
  [0.05, lowerCase],
  [0.02, upperCase],
];

export function variedText(documents: AsyncIterable<Document>, random: () => number): AsyncGenerator<Document> {
  return varied(documents, random, { variations: VARIATIONS });
}
