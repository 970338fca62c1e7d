/** Tags the words that a model does not decide. */
import type { Word } from "../document/document.js";
import type { PlacedWords } from "../encoders/placed-words.js";
import type { ModelLanguage } from "../rules/model-language.js";
import type { CutText } from "./cut-text.js";
import { shapeTagger } from "./shapes/tags.js";
import type { ShapeKind } from "./shapes/whole-spans.js";
import { textRules } from "./text-rules.js";

export interface WordRules {
  /** Tags a word that the model did not see: an emoji or a face of that `kind`, or else a mark. */
  tagHidden(word: Word, kind?: ShapeKind): void;
  /** Gives the words that are whole spans the tags of their shapes, in place of the model's. */
  tagShapes(cut: CutText, placed: PlacedWords): void;
}

/** `tags` are the model's, as in `Morphology`, if it gives words their UPOS. */
export function wordRules(language: ModelLanguage, tags?: string[]): WordRules {
  const tagShape = tags && shapeTagger(tags, textRules(language));
  return {
    tagHidden(word, kind) {
      if (kind && tagShape) return tagShape(word, kind);
      word.lemma = word.form;
      word.upos = "PUNCT";
    },
    tagShapes({ shapes, visibleUnits }, { words, first, last }) {
      if (!shapes.size || !tagShape) return;
      for (let index = 0; index < words.length; index++) {
        const kind = first[index] === last[index] && shapes.get(visibleUnits.starts[first[index]]);
        if (kind) tagShape(words[index], kind);
      }
    },
  };
}
