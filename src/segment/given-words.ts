/** Places the words that a sentence already has on its units, for training and for parsing alike. */
import { noPlacedWords, type PlacedWords, placeWord } from "../encoders/word-encoder.js";
import type { Units } from "../tokenizer/units/unit.js";
import { type Layout, unitRanges } from "./layout.js";
import { isMark } from "./marks.js";
import { spellOut } from "./rewrites.js";
import { type Segmentation, unitRewrites } from "./segmentation.js";

export function placeWords(layout: Layout, units: Units, { hideMarks }: Segmentation): PlacedWords {
  const placed = noPlacedWords();
  if (!units.length) return placed;
  const { text } = layout;
  const tokens = layout.tokens.filter(({ start, end }) => !(hideMarks && isMark(text.slice(start, end))));
  const rewrites = unitRewrites(layout, units);
  unitRanges(tokens, units).forEach((token, index) => {
    const { words } = tokens[index];
    const parts = words.length > 1 ? spellOut(text, units, rewrites, token) : [];
    words.forEach((word, part) => {
      const { first, last } = parts.length === words.length ? parts[part] : token;
      placeWord(placed, word, first, last, part);
    });
  });
  return placed;
}
