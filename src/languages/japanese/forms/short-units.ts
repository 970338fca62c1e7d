/** Cuts a long or unknown word into the lexicon's short units. */
import { END, ENDING, Lattice, PATH_COST, PREVIOUS, START, TEXT_START, WORD_FIELDS } from "../lexicon/lattice.js";
import type { Lexicon } from "../lexicon/lexicon.js";
import { SCRIPTS } from "../lexicon/scripts.js";
import { conjugates, disagreement, parseTag, type Tag } from "./tags.js";

export interface ShortUnit {
  key: string;
  tag: Tag;
}

/** A figure with its separators, or one character, and the space before it. */
const UNIT = /(\s*)(\d+(?:[,.]\d+)*|\S)/gu;
/** The lexicon lists the symbols ㊥ and ㌔ as 中 and キロ. At the end of a word, these spellings are suffixes. */
const SPELLED_OUT = /^(?:[\u4e00-\u9fff]+|[ァ-ヺ][ァ-ヺー]+)$/;

/** The last unit agrees with the whole word's tag as far as it can, so 送致さ ends in a verb and not in a suffix. */
export function shortUnitCutter(lexicon: Lexicon): (key: string, given: Tag) => ShortUnit[] {
  const lattice = new Lattice(lexicon);

  function tagOf(word: number): Tag {
    const tag = lexicon.endingTags[lattice.words[word + ENDING]];
    return parseTag(SCRIPTS[tag]?.pos ?? lexicon.tags[tag]);
  }

  function lastVerb(length: number, given: Tag): number {
    const { words, wordsEnd } = lattice;
    let best = TEXT_START;
    let least = Infinity;
    for (let word = WORD_FIELDS; word < wordsEnd; word += WORD_FIELDS) {
      if (words[word + END] !== length) continue;
      // An auxiliary is cut only when no word of the lexicon fits it whole.
      if (given.family === "auxiliary" && length > 1 && words[word + START] === 0) continue;
      const tag = tagOf(word);
      const fits = given.conjugationType !== undefined && tag.conjugationType === given.conjugationType;
      const cost = words[word + PATH_COST] + (fits ? 0 : 2 * disagreement(given, tag));
      if (cost >= least) continue;
      least = cost;
      best = word;
    }
    return best;
  }

  return (key, given) => {
    const matches = Array.from(key.matchAll(UNIT));
    const keys = matches.map(([, , text]) => text);
    const spaced = Int32Array.from(matches, ([, space]) => Number(space !== ""));
    const beforeEdge = lattice.search({ length: keys.length, keys, spaced });
    const last = conjugates(given) ? lastVerb(keys.length, given) : beforeEdge;
    const found: ShortUnit[] = [];
    for (let word = last; word !== TEXT_START; word = lattice.words[word + PREVIOUS]) {
      const text = keys.slice(lattice.words[word + START], lattice.words[word + END]).join("");
      const tag = tagOf(word);
      const isSpelledOut =
        tag.family === "symbol" && given.family !== "symbol" && word === last && SPELLED_OUT.test(text);
      found.push({ key: text, tag: isSpelledOut ? parseTag("接尾辞-名詞的-副詞可能") : tag });
    }
    return found.reverse();
  };
}
