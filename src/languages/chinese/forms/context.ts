/** The features by which a character's reading is chosen. Saved models depend on every bit of them. */
import type { Word } from "../../../document/document.js";
import { hashText } from "../../../encoders/hash.js";
import { NO_NODE, ROOT } from "../../../lexicon/trie.js";
import { join } from "../../../linear/classifier.js";
import { FIRST_HAN, type PinyinDictionary } from "./dictionary.js";
import { ownerOf, type Piece, type Spelling } from "./spelling.js";

const WINDOW = 4;

export interface Context {
  dictionary: PinyinDictionary;
  words: readonly Word[];
  /** One for each word, and perhaps more. */
  spellings: readonly Spelling[];
}

function hashAt({ words, spellings }: Context, index: number): number {
  return index >= 0 && index < words.length ? spellings[index].hash : 0;
}

function tagAt({ words }: Context, index: number): number {
  return index >= 0 && index < words.length ? hashText(words[index].upos ?? "") >> 2 : 0;
}

/** The UTF-16 unit at `offset` from the start of a word's key, which may be in another word. */
function codeAt({ words, spellings }: Context, word: number, offset: number): number {
  let index = word;
  let at = offset;
  while (at < 0 && index > 0) at += spellings[--index].key.length;
  while (at >= spellings[index].key.length && index < words.length - 1) at -= spellings[index++].key.length;
  const { key } = spellings[index];
  const code = at >= 0 && at < key.length ? key.charCodeAt(at) : 0;
  return code >= 0x30 && code <= 0x39 ? 0x30 : code;
}

/** The readings of one of two characters, if they spell a phrase. */
function maskInPair({ dictionary }: Context, first: number, second: number, place: number): number {
  const { trie } = dictionary;
  const node = first < FIRST_HAN || second < FIRST_HAN ? NO_NODE : trie.child(ROOT, first);
  return node === NO_NODE ? 0 : (dictionary.phraseAt(trie.child(node, second))?.masks[place] ?? 0);
}

/**
 * Writes the features of the piece `place` of the word `index`, and returns their number. The first says whose choice
 * it is: a phrase's or a character's.
 */
export function writeFeatures(context: Context, index: number, place: number, features: Int32Array): number {
  const { words, spellings } = context;
  const pieces = spellings[index].pieces as Piece[];
  const { owner, mask, character, key, start } = pieces[place];
  const own = ownerOf(key);
  const before = codeAt(context, index, start - 1);
  const after = codeAt(context, index, start + key.length);
  const isFirst = place === 0;
  const isLast = place === pieces.length - 1;
  const tag = tagAt(context, index) ^ (2 * Number(isFirst) + Number(isLast));
  const tagAfter = tagAt(context, index + 1);
  features[0] = join(owner || own, 0);
  features[1] = join(own ^ 1, spellings[index].hash);
  features[2] = join(own ^ 2, tag);
  features[3] = join(own ^ 3, before);
  features[4] = join(own ^ 4, after);
  features[5] = join(own ^ 5, hashAt(context, index - 1));
  features[6] = join(own ^ 6, hashAt(context, index + 1));
  features[7] = join(features[2], tagAt(context, index - 1));
  features[8] = join(features[2] ^ 1, tagAfter);
  features[9] = join(features[3], codeAt(context, index, start - 2));
  features[10] = join(features[4], codeAt(context, index, start + key.length + 1));
  features[11] = join(features[8], tagAt(context, index + 2));
  features[12] = join(features[3] ^ 1, after);
  let count = 13;
  // Words that stand further off count in any order: the 以 of 以他为首, the 钱 of 还你的钱.
  for (let step = 2; step <= WINDOW; step++) {
    features[count++] = join(own ^ 13, hashAt(context, index - step));
    features[count++] = join(own ^ 14, hashAt(context, index + step));
  }

  // The rest are the same for every character, so they also serve those that training seldom saw.
  const code = key.charCodeAt(0);
  const isAloneBefore = isFirst && index > 0 && spellings[index - 1].key.length === 1;
  const isAloneAfter = isLast && index + 1 < words.length && spellings[index + 1].key.length === 1;
  const alone = 2 * Number(isFirst && isLast);
  features[count++] = join(16 + alone + Number(isAloneBefore), mask & maskInPair(context, before, code, 1));
  features[count++] = join(20 + alone + Number(isAloneAfter), mask & maskInPair(context, code, after, 0));
  // A surname is the first character of a name, or stands after 姓 or 老, or before a title.
  const surname = isFirst && character ? character.surname & mask : 0;
  if (!surname) return count;
  features[count++] = join(join(surname, tag), tagAfter);
  features[count++] = join(join(surname, 1), tag);
  features[count++] = join(join(surname, 2), hashAt(context, index + 1));
  features[count++] = join(join(surname, 3), before);
  return count;
}
