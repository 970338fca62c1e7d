/** Gives tagged words their lemma, normal form, reading, conjugated form and polarity. */
import type { Word } from "../../../document/document.js";
import type { Analysis, Description } from "./analysis.js";
import { chooser } from "./choice.js";
import { readCompounds } from "./compounds.js";
import { readCounts } from "./counting.js";
import { describeWord } from "./description.js";
import { entryFinder, piecesOf, type WordEntry } from "./entries.js";
import { setPolarity } from "./negation.js";
import type { Piece, Sources } from "./pieces.js";
import type { ReadSentence } from "./sentence.js";
import { kanaReading, keyOf } from "./spelling.js";

const NO_SPACES: ReadonlySet<number> = new Set();

/** The places, among a sentence's pieces, of those that open a word after a space. */
function spacedPieces(words: Word[], entries: WordEntry[]): ReadonlySet<number> {
  let spaced: Set<number> | undefined;
  for (let index = 0, first = 0; index < words.length; first += entries[index++].parts?.length ?? 1) {
    if (index === 0 || words[index].start <= words[index - 1].end) continue;
    spaced ??= new Set();
    spaced.add(first);
  }
  return spaced ?? NO_SPACES;
}

/** Marks inside a word are silent. Any other piece without a reading leaves the word without one. */
function joinedReading(form: string, parts: Piece[], { readings }: ReadSentence, first: number): string | undefined {
  let reading = "";
  for (let index = 0; index < parts.length; index++) {
    const piece = readings[first + index];
    if (piece === undefined && /[\p{L}\p{N}]/u.test(parts[index].key)) return kanaReading(keyOf(form));
    reading += piece ?? "";
  }
  return reading || undefined;
}

/** Returns a function that describes the words of one sentence in place. What a word already has stays. */
export function describer(sources: Sources): (words: Word[]) => void {
  const { lexicon, lookup, choices, vocabulary, long } = sources;
  const entriesOf = entryFinder(sources);
  const choose = chooser(lexicon, choices);

  /** Numbers are read after the choice, and compounds last. `count` is the number of pieces. */
  function read(words: Word[], entries: WordEntry[], count: number): ReadSentence {
    const pieces = new Array<Piece>(count);
    const chosen = new Array<Analysis>(count);
    const readings = new Array<string | undefined>(count);
    const openings: number[] = [];
    let hasNumeral = false;
    for (let index = 0, at = 0; index < entries.length; index++) {
      const entry = entries[index];
      hasNumeral ||= entry.hasNumeral;
      if (entry.whole) {
        if (entry.opensCompound) openings.push(at);
        if (entry.only) chosen[at] = entry.only;
        readings[at] = entry.reading;
        pieces[at++] = entry.whole;
      } else {
        for (const part of piecesOf(entry)) {
          openings.push(at);
          pieces[at++] = part;
        }
      }
    }
    for (let at = 0; at < count; at++) {
      if (chosen[at] !== undefined) continue;
      chosen[at] = choose(pieces, at, at > 0 ? chosen[at - 1] : undefined);
      readings[at] = chosen[at].reading;
    }
    const sentence = { pieces, spaced: spacedPieces(words, entries), chosen, readings };
    if (hasNumeral) readCounts(sentence, lookup);
    if (vocabulary) readCompounds(vocabulary, sentence, openings);
    return sentence;
  }

  function describeChoice(entry: WordEntry, { chosen }: ReadSentence, first: number): Description {
    const { form, parts } = entry;
    if (!parts) {
      chosen[first].description ??= describeWord(form, piecesOf(entry), [chosen[first]], long);
      return chosen[first].description as Description;
    }
    const own = chosen.slice(first, first + parts.length);
    if (entry.chosen?.every((analysis, index) => analysis === own[index])) return entry;
    return Object.assign(entry, describeWord(form, parts, own, long), { chosen: own });
  }

  return (words) => {
    const entries = entriesOf(words);
    let count = 0;
    for (let index = 0; index < entries.length; index++) count += entries[index].parts?.length ?? 1;
    const sentence = read(words, entries, count);
    for (let index = 0, first = 0; index < words.length; index++) {
      const word = words[index];
      const entry = entries[index];
      const { parts } = entry;
      const { lemma, norm, inflection, negative } = entry.only ? entry : describeChoice(entry, sentence, first);
      const reading = parts ? joinedReading(entry.form, parts, sentence, first) : sentence.readings[first];
      word.lemma ??= lemma;
      word.norm ??= norm;
      if (reading) word.reading ??= reading;
      if (inflection) word.inflection ??= inflection;
      setPolarity(words, index, negative);
      first += parts ? parts.length : 1;
    }
  };
}
