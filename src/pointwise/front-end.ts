/** Takes a text as far as the linear models' input, by the parser's own steps. */
import type { WordTable } from "../lexicon/trie.js";
import type { ModelLanguage } from "../rules/model-language.js";
import { type CutText, cutText, type Hiding, type ReadText } from "../segment/cut-text.js";
import type { Dictionary } from "../segment/dictionary.js";
import { edgeFinder, type WordEdges } from "../segment/word-edges.js";
import type { UnitCutter } from "../tokenizer/units/unit.js";
import { UnitFeatures } from "./features.js";
import type { TokenizerSettings } from "./model.js";

/** What a tokenizer shares with its model. */
export interface SharedParts {
  language: ModelLanguage;
  cut: UnitCutter;
  lexicon?: WordTable;
}

export class FrontEnd {
  /** Those of the visible units of the last text. */
  readonly features: UnitFeatures;
  readonly edgesOf: (cut: CutText) => WordEdges;
  private readonly cut: UnitCutter;
  private readonly hiding: Hiding;

  constructor({ segmentation }: TokenizerSettings, { cut, lexicon }: SharedParts, dictionary?: Dictionary) {
    this.features = new UnitFeatures(lexicon);
    this.edgesOf = edgeFinder(segmentation);
    this.cut = cut;
    this.hiding = { hideMarks: segmentation.hideMarks, hideEmoji: true, dictionary };
  }

  read(text: ReadText): CutText {
    const cut = cutText(text, this.cut(text.read), this.hiding);
    this.features.read(cut.input);
    return cut;
  }
}
