import type { LabelledSpan, Sentence } from "../../document/document.js";

/** One text of a corpus of labelled spans. */
export interface LabelledText {
  /** Where it starts in its file. */
  line: number;
  text: string;
  /** In order, and in UTF-16 units. A label such as `GPE|LOC` means that either is right. */
  spans: LabelledSpan[];
  /** Labels that the corpus does not mark, so that any text outside `spans` may have them. */
  unlabelled: string[];
  /** Whether it is CoNLL-U in which no word has the layer's key. It then has no span, or was never labelled. */
  unmarked?: boolean;
}

export type PartlyLabelled = Sentence & Partial<Pick<LabelledText, "unlabelled">>;

/** The label of a stretch in which anything is right, also no span at all. */
export const ANY_LABEL = "*";

export function alternatives(label: string): string[] {
  return label.split("|");
}
