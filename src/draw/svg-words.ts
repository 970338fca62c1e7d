/** A sentence's words in a row, each on a tile with its tag, and with furigana or pinyin if it has a reading. */
import type { Word } from "../document/document.js";
import { wordRanges } from "../document/word-ranges.js";
import { isKana, rubyOf } from "../formats/ruby-spans.js";
import { type Columns, columnAt } from "./svg-columns.js";
import { box, isDoubtful, item, type Panel, textWidth, tooltip, write } from "./svg-elements.js";

const HEIGHT = 42;
const KANA_HEIGHT = 10;

/** Kana whose middle is `shift` pixels right of the point halfway between the word `first` and its own word. */
interface Ruby {
  kana: string;
  first: number;
  shift: number;
}

export function planWords(words: Word[], columns: Columns): () => Panel {
  const rubies = rubiesOf(words);
  const widths = words.map(({ form, upos = "" }, index) => {
    const reaches = rubies[index].map(({ kana, shift }) => textWidth(kana, "kana") + 2 * Math.abs(shift));
    return reaches.reduce((a, b) => Math.max(a, b), Math.max(textWidth(form, "form"), textWidth(upos, "tag"))) + 8;
  });
  for (const [index, width] of widths.entries()) columns.fit(columnAt(index), width + 4);
  const top = rubies.some((each) => each.length > 0) ? KANA_HEIGHT : 0;

  function drawWord(word: Word, index: number): string {
    const x = columns.centreOf(index);
    const doubtful = isDoubtful(word);
    // The tile shows how far a word reaches, which spaces do not in Vietnamese.
    const looks = doubtful ? 'class="mark" fill="#ffe0b0"' : 'class="tile" fill="#f3f5f7"';
    const tile = box(x - widths[index] / 2, 0, widths[index], top + HEIGHT, looks);
    const kana = rubies[index].map(({ kana, first, shift }) =>
      write(kana, "kana", (columns.centreOf(first) + x) / 2 + shift, top + 3),
    );
    const text = kana.join("") + write(word.form, "form", x, top + 21) + write(word.upos ?? "", "tag", x, top + 37);
    return item("word", [index], describe(word) + tile + text, doubtful ? "doubtful" : "");
  }

  return () => ({ width: columns.width, height: top + HEIGHT, markup: words.map(drawWord).join("") });
}

/** The ruby that ends in each word. That of 1人 stands over two, and the later tile must not cover it. */
function rubiesOf(words: Word[]): Ruby[][] {
  const rubies = words.map((): Ruby[] => []);
  const rangeOf = wordRanges(words);
  for (const { start, end, reading: kana } of rubyOf(words)) {
    const { first, last } = rangeOf({ start, end });
    if (last < first) continue;
    const before = words[first].form.slice(0, start - words[first].start);
    const after = words[last].form.slice(end - words[last].start);
    // A syllable is wider than its character, so a word's pinyin is set as one line.
    const joined = isKana(kana) ? undefined : rubies[last].pop();
    if (joined) rubies[last].push({ kana: `${joined.kana} ${kana}`, first: joined.first, shift: 0 });
    else rubies[last].push({ kana, first, shift: (textWidth(before, "form") - textWidth(after, "form")) / 2 });
  }
  return rubies;
}

function describe({ form, lemma, xpos, feats, confidence }: Word): string {
  const facts = [lemma && `lemma: ${lemma}`, xpos, ...Object.entries(feats).map((feature) => feature.join("="))];
  return tooltip([form, ...facts, confidence !== undefined && `confidence: ${confidence}`]);
}
