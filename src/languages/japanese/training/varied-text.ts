/** Rewrites edited Japanese in the ways that people type it, and keeps its labels. */
import type { Document, Sentence } from "../../../document/document.js";
import { miscValue } from "../../../document/misc.js";
import { toHiragana } from "../../../script/kana.js";
import { choose } from "../../choose.js";
import type { Spelling } from "../../respelling.js";
import { spaceAroundLatin, type Variation, varied } from "../../variations.js";

const KANJI = /\p{sc=Han}/u;
const LONGEST_IN_KANA = 30;

const spaceBetweenBunsetsu: Variation = (words, spellings, random) => {
  for (const [index, word] of words.entries()) {
    if (miscValue(word, "BunsetuBILabel") === "B" && random() < 0.8) spellings[index].spaceBefore = true;
  }
};

/** Writes that `share` of the common words in hiragana. */
function inKana(share: number): Variation {
  return (words, spellings, random) => {
    if (share === 1 && words.length > LONGEST_IN_KANA) return;
    for (const [index, word] of words.entries()) {
      const kana = miscValue(word, "Kana");
      if (!kana || !KANJI.test(word.form) || word.upos === "PROPN" || word.upos === "NUM" || random() >= share)
        continue;
      spellings[index].form = toHiragana(kana);
    }
  };
}

/** すごい becomes すごーい, and ね becomes ねー. */
const lengthened: Variation = (words, spellings, random) => {
  for (const [index, { xpos = "" }] of words.entries()) {
    const { form } = spellings[index];
    const mark = choose(["ー", "ー", "ー", "〜", "ーー"], random);
    if (/^助詞-終助詞|^感動詞/.test(xpos) && random() < 0.5) spellings[index].form = form + mark;
    else if (/^(形容詞|副詞|助動詞-助動詞-(マス|デス|ナイ|タイ))/.test(xpos)) {
      spellings[index].form = form.replace(/(?<=[ぁ-ゖ])(?<!っ)(?=(い|す|っ.)$)/u, mark);
    }
  }
};

const westernMarks: Variation = (_, spellings, random) => {
  const space = random() < 0.5;
  for (const [index, spelling] of spellings.entries()) {
    if (spelling.form !== "、") continue;
    spelling.form = "，";
    if (space && spellings[index + 1]) spellings[index + 1].spaceBefore = true;
  }
};

const otherEnding: Variation = (words, spellings, random) => {
  const last = words.length - 1;
  if (last > 0 && spellings[last].form === "。" && words[last].head !== 0) {
    spellings[last].form = choose(["", "", "", "！", "．"], random);
  }
};

/** The network reads an address or a file name as X, which a treebank seldom has in a noun's place. */
const addressForNoun: Variation = (words, spellings, random) => {
  const index = Math.floor(random() * words.length);
  const { xpos, deprel } = words[index];
  const alone = words[index - 1]?.upos !== "NOUN" && deprel !== "compound";
  if (alone && xpos === "名詞-普通名詞-一般") spellings[index].form = "X";
};

/** Each variation, after the share of sentences that get it. */
const VARIATIONS: [number, Variation][] = [
  [0.05, inKana(1)],
  [0.08, inKana(0.3)],
  [0.04, lengthened],
  [0.1, addressForNoun],
  [0.3, spaceAroundLatin],
  [0.04, spaceBetweenBunsetsu],
  [0.04, westernMarks],
  [0.1, otherEnding],
];

/** MeCab cuts off the mark that lengthens a word, as in みる|ー. */
function joinLengthMarks({ words }: Sentence, spellings: Spelling[]): void {
  for (let index = words.length - 1; index > 0; index--) {
    const [previous, mark] = [spellings[index - 1], spellings[index]];
    if (!/^ー+$/.test(mark.form) || mark.spaceBefore || !/[ぁ-ゖー]$/.test(previous.form)) continue;
    previous.form += mark.form;
    mark.form = "";
  }
}

export function variedText(documents: AsyncIterable<Document>, random: () => number): AsyncGenerator<Document> {
  return varied(documents, random, { variations: VARIATIONS, tidy: joinLengthMarks });
}
