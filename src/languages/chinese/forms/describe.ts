/** Gives tagged words their pinyin and their spelling in simplified characters. */
import type { Word } from "../../../document/document.js";
import { NO_NODE } from "../../../lexicon/trie.js";
import type { Classifier, ClassifierArrays } from "../../../linear/classifier.js";
import { WordCache } from "../../../memory/word-cache.js";
import { type Context, writeFeatures } from "./context.js";
import { firstOf, isOpen, MAX_READINGS, type Phrase, type PinyinDictionary } from "./dictionary.js";
import { fits, normOf, type Piece, piecesOf, readingOf, type Spelling, spell } from "./spelling.js";

/** Two characters in two words often spell a phrase by chance, so they are only evidence. */
const MIN_ACROSS_WORDS = 3;
const LIST_SIZE = MAX_READINGS + 1;

/** A classifier's labels are places in a character's list of readings. It has a list of labels for every mask. */
export function maskLists(): Omit<ClassifierArrays, "weights"> {
  const lists = new Uint16Array(LIST_SIZE << MAX_READINGS);
  for (let mask = 0; mask < 1 << MAX_READINGS; mask++) {
    const list = LIST_SIZE * mask;
    for (let rest = mask; rest; rest &= rest - 1) lists[list + ++lists[list]] = firstOf(rest);
  }
  return { slots: new Uint32Array(2), lists };
}

export class PinyinDescriber implements Context {
  words: readonly Word[] = [];
  readonly spellings: Spelling[] = [];
  private readonly cache = new WordCache((form) => spell(form, this.dictionary));

  /** The classifier's `item` is a character's offset in the text. */
  constructor(
    readonly dictionary: PinyinDictionary,
    private readonly classifier: Classifier,
  ) {}

  describe(words: Word[]): void {
    const { spellings } = this;
    this.words = words;
    for (let index = 0; index < words.length; index++) spellings[index] = this.cache.get(words[index].form);
    for (let index = 0; index < words.length; ) {
      const { node, pieces, norm, reading } = spellings[index];
      const end = node === NO_NODE ? index : this.readPhrase(index);
      if (end > index) index = end;
      else if (pieces && this.choose(index, pieces)) giveChosen(words[index++], pieces);
      else give(words[index++], norm, reading);
    }
  }

  /** Reads the longest phrase that several whole words spell from `first`, and returns the index after it, or `first`. */
  private readPhrase(first: number): number {
    const { words, spellings, dictionary } = this;
    let longest: Phrase | undefined;
    let end = first;
    for (let last = first + 1, { node } = spellings[first]; last < words.length && spellings[last].reading; last++) {
      node = dictionary.trie.follow(node, spellings[last].key);
      if (node === NO_NODE) break;
      const phrase = dictionary.phraseAt(node);
      if (!phrase || phrase.masks.length < MIN_ACROSS_WORDS || phrase.masks.some(isOpen)) continue;
      longest = phrase;
      end = last + 1;
    }
    return longest && this.givePhrase(words.slice(first, end), longest) ? end : first;
  }

  private givePhrase(words: Word[], phrase: Phrase): boolean {
    const byWord = words.map(({ form }) => piecesOf(form, this.dictionary));
    const pieces = ([] as Piece[]).concat(...byWord);
    if (!fits(phrase, pieces, 0)) return false;
    for (let place = 0; place < pieces.length; place++) pieces[place].rank = firstOf(phrase.masks[place]);
    for (let index = 0; index < words.length; index++) giveChosen(words[index], byWord[index]);
    return true;
  }

  /** Sets the rank of each piece that has a choice, and returns whether any is not its first. */
  private choose(index: number, pieces: Piece[]): boolean {
    const { classifier } = this;
    let isUnusual = false;
    for (let place = 0; place < pieces.length; place++) {
      const piece = pieces[place];
      if (!isOpen(piece.mask)) continue;
      const count = writeFeatures(this, index, place, classifier.features);
      piece.rank = classifier.choose(LIST_SIZE * piece.mask, count, this.words[index].start + piece.start);
      isUnusual ||= piece.rank !== firstOf(piece.mask);
    }
    return isUnusual;
  }
}

function give(word: Word, norm: string, reading: string | undefined): void {
  word.norm = norm;
  if (reading) word.reading = reading;
}

function giveChosen(word: Word, pieces: readonly Piece[]): void {
  give(word, normOf(word.form, pieces), readingOf(pieces));
}
