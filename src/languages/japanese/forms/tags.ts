/** How well a tag of the lexicon agrees with the one that a word already has. */
import { hashOf } from "./hashes.js";

/** Words of one family may be mistaken for each other, and have the same kind of lemma. */
export type Family = "verb" | "adjective" | "auxiliary" | "particle" | "symbol" | "other";

export interface Tag {
  xpos: string;
  family: Family;
  /** The first level of the part of speech. */
  top: string;
  conjugationType?: string;
  isName: boolean;
  isPerson: boolean;
  isCounter: boolean;
  isAdverbial: boolean;
  opensCompounds: boolean;
  /** What the choice among candidates sees of it. */
  hash: number;
}

const FAMILIES: [RegExp, Family][] = [
  [/^(動詞|接尾辞-動詞的)/, "verb"],
  [/^(形容詞|接尾辞-形容詞的)/, "adjective"],
  [/^助動詞/, "auxiliary"],
  [/^助詞/, "particle"],
  [/^補助記号/, "symbol"],
];
const MAX_TAGS = 1000;
const CONJUGATION_TYPE = /^(?:動詞-[^-]+|形容詞-[^-]+|接尾辞-(?:動詞|形容詞)的|助動詞)-(.+)$/;

const tags = new Map<string, Tag>();

/** An empty `xpos` fits any word. */
export function parseTag(xpos: string): Tag {
  const known = tags.get(xpos);
  if (known) return known;
  const tag = newTag(xpos);
  if (tags.size < MAX_TAGS) tags.set(xpos, tag);
  return tag;
}

function newTag(xpos: string): Tag {
  const top = xpos.split("-")[0];
  const conjugationType = CONJUGATION_TYPE.exec(xpos)?.[1];
  return {
    xpos,
    family: FAMILIES.find(([pattern]) => pattern.test(xpos))?.[1] ?? "other",
    top,
    conjugationType,
    isName: xpos.startsWith("名詞-固有名詞"),
    isPerson: xpos.startsWith("名詞-固有名詞-人名"),
    isCounter: xpos.includes("助数詞"),
    isAdverbial: xpos.includes("副詞可能"),
    opensCompounds: !/^(?:助詞|助動詞|連体詞|副詞|接続詞|感動詞|補助記号-(?:句点|読点|括弧開))/.test(xpos),
    hash: hashOf(conjugationType ? top : xpos),
  };
}

export function conjugates({ family }: Tag): boolean {
  return family === "verb" || family === "adjective" || family === "auxiliary";
}

/** What it costs, in the lattice's units, to take a word with the tag `given` as one with the tag `listed`. */
export function disagreement(given: Tag, listed: Tag): number {
  if (given.xpos === listed.xpos) return 0;
  if (conjugates(given) !== conjugates(listed)) return 80;
  if (conjugates(given)) {
    return (given.family === listed.family ? 4 : 24) + (given.conjugationType === listed.conjugationType ? 0 : 20);
  }
  if (given.isName !== listed.isName) return 30;
  return given.top === listed.top ? 12 : 24;
}
