import type { Word } from "../../../document/document.js";
import type { WordRange } from "../../../document/word-ranges.js";
import { withFinalConjuncts } from "../../../layers/bunsetsu/conjuncts.js";
import { memoize } from "../../../memory/memoize.js";

const STOP = /^[、,，。.．!！?？・:：;；]+$/;
const OPENING = /^[\p{Ps}\p{Pi}]$/u;
const CLOSING = /^[\p{Pe}\p{Pf}]$/u;

const KANA = /^[ぁ-ゖ]/;
const IN_KANA = new Map(
  Object.entries({
    為る: "する",
    成る: "なる",
    有る: "ある",
    無い: "ない",
    居る: "いる",
    出来る: "できる",
    言う: "いう",
  }),
);

const opening = memoize((form) => Number(OPENING.test(form)) - Number(CLOSING.test(form)));

/** Only its tag tells which side of a quotation a straight mark is on. */
function straightQuote(form: string, xpos?: string): number {
  if (form !== '"' && form !== "＂") return 0;
  return Number(xpos === "補助記号-括弧開") - Number(xpos === "補助記号-括弧閉");
}

/** A parsed sentence, with its coordinations head-final. Words are named by their index, and the root's head is -1. */
export class Tree {
  readonly words: Word[];
  /** 1 for an opening bracket, and -1 for a closing one. */
  readonly openings: number[];

  constructor(parsed: Word[]) {
    this.words = withFinalConjuncts(parsed);
    this.openings = parsed.map(({ form, xpos }) =>
      form.length === 1 ? opening(form) || straightQuote(form, xpos) : 0,
    );
  }

  head(index: number): number {
    return (this.words[index].head ?? 0) - 1;
  }

  relation(index: number): string {
    return this.words[index].deprel ?? "";
  }

  /** As the text spells it, also where a treebank's LEMMA holds the lexeme: 為る for し, and 事 for こと. */
  lemma(index: number): string {
    const { form, lemma, upos } = this.words[index];
    if (!lemma || lemma === form) return form;
    if (!KANA.test(form)) return lemma;
    return upos === "NOUN" && !KANA.test(lemma) ? form : (IN_KANA.get(lemma) ?? lemma);
  }

  /** The forms of the words from `first` to `last`, joined. Words past the sentence's end are left out. */
  text(first: number, last: number): string {
    let text = "";
    for (let index = first; index <= last && index < this.words.length; index++) text += this.words[index].form;
    return text;
  }

  /** How many more brackets open than close in `range`. */
  unclosed({ first, last }: WordRange): number {
    let open = 0;
    for (let index = first; index <= last; index++) open += this.openings[index];
    return open;
  }

  /** `range` without the commas and stops at its ends, nor a bracket there whose partner lies outside it. */
  trimmed({ first, last }: WordRange): WordRange {
    const isStop = (index: number): boolean => STOP.test(this.words[index].form);
    let open = this.unclosed({ first, last });
    while (first < last && (isStop(first) || (open > 0 && this.openings[first] > 0))) open -= this.openings[first++];
    while (last > first && (isStop(last) || (open < 0 && this.openings[last] < 0))) open -= this.openings[last--];
    return { first, last };
  }
}
