/** The values that a pattern can test. */
import type { Sentence, Word } from "../document/document.js";
import { miscValue } from "../document/misc.js";
import { validColumns } from "../formats/conllu/columns.js";
import { miscWithLayers } from "../formats/conllu/misc.js";
import { unescapeMisc } from "../formats/conllu/spacing.js";
import { DECLARATIONS } from "../layers/layers.js";

export const WORD_FIELDS = "form lemma upos xpos deprel norm reading inflection id head deps".split(" ");

/** Grew's prefix for a key of MISC that has the name of a feature. */
const MISC_PREFIX = "__MISC__";

/** The node before the first word, from which Grew draws the edge to the root. */
export function anchorOf({ start }: Sentence): Word {
  return { id: 0, form: "__0__", start, end: start, feats: {} };
}

/** The fields of one sentence, each read at most once. */
export class Fields {
  private readonly columns = new Map<string, (string | undefined)[]>();
  private misc?: string[];

  /** `text` is that of the sentence's document. */
  constructor(
    readonly sentence: Sentence,
    private readonly text: string,
  ) {}

  /** A field of each word, by id. The anchor has only a form. A feature goes before a MISC key of the same name. */
  column(field: string): (string | undefined)[] {
    let column = this.columns.get(field);
    if (column) return column;
    column = [field === "form" ? anchorOf(this.sentence).form : undefined];
    const { words } = this.sentence;
    if (WORD_FIELDS.includes(field)) {
      for (const word of words) column.push(word[field as keyof Word]?.toString());
    } else {
      const inMisc = field.startsWith(MISC_PREFIX);
      // Grew writes Number__psor for Number[psor].
      const name = field.slice(inMisc ? MISC_PREFIX.length : 0).replace(/(?<=[^_])__([^_]+)$/, "[$1]");
      this.misc ??= miscColumn(this.sentence, this.text);
      for (const [index, { feats }] of words.entries()) {
        const written = miscValue({ misc: this.misc[index] }, name);
        column.push(!inMisc && Object.hasOwn(feats, name) ? feats[name] : written && unescapeMisc(written));
      }
    }
    this.columns.set(field, column);
    return column;
  }
}

/** A parsed sentence has the MISC that it would have in CoNLL-U, so that a pattern finds the same in either. */
function miscColumn(sentence: Sentence, text: string): string[] {
  if (sentence.words.every(({ misc }) => misc !== undefined)) return sentence.words.map(({ misc = "_" }) => misc);
  const after = spaceAfter(text, sentence.end);
  return miscWithLayers(DECLARATIONS, sentence, validColumns(sentence, { id: "1", text, before: "", after }).miscs);
}

export function spaceAfter(text: string, offset: number): string {
  const space = /\s*/y;
  space.lastIndex = offset;
  return space.exec(text)?.[0] ?? "";
}
