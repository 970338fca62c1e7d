/** Places the words that a sentence already has on its units, for training and for parsing alike. */
import type { Span, Word } from "../document/document.js";
import { noPlacedWords, type PlacedWords, placeWord } from "../encoders/placed-words.js";
import type { ModelLanguage } from "../rules/model-language.js";
import type { Units } from "../tokenizer/units/unit.js";
import { type CutText, type ReadText, readText } from "./cut-text.js";
import { type Layout, unitRanges } from "./layout.js";
import { isMark } from "./marks.js";
import { spellOut, unitRewrites } from "./rewrites.js";
import type { Segmentation } from "./segmentation.js";
import { wholeSpans } from "./shapes/whole-spans.js";
import type { WordRules } from "./word-rules.js";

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

/** Only a whole span that is exactly one of the tokens gets a stand-in. */
export function readGiven({ text, tokens }: Layout, language: ModelLanguage): ReadText {
  const tokenEnds = new Map(tokens.map(({ start, end }) => [start, end]));
  const isToken = ({ start, end }: Span): boolean => tokenEnds.get(start) === end;
  return readText(text, language, wholeSpans(text).filter(isToken));
}

/** Places the words that a model sees, and tags the others by `rules`. */
export function placeGiven(
  { text, tokens }: Layout,
  { visibleUnits, shapes }: CutText,
  segmentation: Segmentation,
  rules: WordRules,
): PlacedWords {
  const hidden = new Map(shapes);
  for (let unit = 0; hidden.size && unit < visibleUnits.length; unit++) hidden.delete(visibleUnits.starts[unit]);
  const visible = tokens.filter(({ start }) => !hidden.has(start));
  const placed = placeWords({ text, tokens: visible }, visibleUnits, segmentation);
  const seen = new Set<Word>(placed.words);
  for (const { words, start } of tokens) {
    for (const word of words) {
      word.confidence = 1;
      if (!seen.has(word)) rules.tagHidden(word, hidden.get(start));
    }
  }
  return placed;
}
