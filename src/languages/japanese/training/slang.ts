/** Makes up words of the kinds that slang adds, which no dictionary can list in time. */
import type { Document, Word } from "../../../document/document.js";
import { miscValue } from "../../../document/misc.js";
import { choose } from "../../choose.js";
import { respelt, spellingsOf } from "../../respelling.js";

const LONGEST_SENTENCE = 20;
const SHARE = 0.5;
const LOANWORD = /^[ァ-ヺ][ァ-ヺー]{3,}$/;
/** Two morae, neither of them a doubled consonant. */
const CLIPPED = /^[^ッ][ャュョァィゥェォ]?[^ッーャュョァィゥェォ](?![ャュョァィゥェォ])/;
/** Adjectives, and the only class of verbs that slang adds to. The ending is all that follows the kanji. */
const CONJUGATING: [xpos: RegExp, form: RegExp][] = [
  [/^形容詞-一般/, /^\p{sc=Han}+(い|く|かっ|けれ)$/u],
  [/^動詞-一般-五段-ラ行/, /^\p{sc=Han}+([らりるれっ])$/u],
];

/** A loanword becomes the starts of two, as in パソコン. A verb or adjective takes the start of one as its stem. */
function madeUp({ form, xpos = "" }: Word, clipped: () => string): string | undefined {
  if (xpos.startsWith("名詞-普通名詞") && LOANWORD.test(form)) return clipped() + clipped();
  const ending = CONJUGATING.find(([tag]) => tag.test(xpos))?.[1].exec(form)?.[1];
  return ending && clipped() + ending;
}

/** Gives only the new sentences, each with one made-up word. */
export async function* slang(documents: AsyncIterable<Document>, random: () => number): AsyncGenerator<Document> {
  const starts: string[] = [];
  for await (const { sentences } of documents) {
    for (const sentence of sentences) {
      const { words } = sentence;
      for (const word of words.filter((each) => LOANWORD.test(each.form) && miscValue(each, "Kana"))) {
        const start = CLIPPED.exec(word.form)?.[0];
        if (start && !starts.includes(start)) starts.push(start);
      }
      if (words.length > LONGEST_SENTENCE || !starts.length || random() >= SHARE) continue;
      const changes = words.flatMap((word, index) => {
        // Beside other katakana, nothing would show where the word ends.
        const alone = ![words[index - 1], words[index + 1]].some((other) => /[ァ-ヺ]/.test(other?.form ?? ""));
        const form = alone && madeUp(word, () => choose(starts, random));
        return form ? [{ index, form }] : [];
      });
      if (!changes.length) continue;
      const { index, form } = choose(changes, random);
      const spellings = spellingsOf(words);
      spellings[index].form = form;
      yield respelt(sentence, spellings);
    }
  }
}
