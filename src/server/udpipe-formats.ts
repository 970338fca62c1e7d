/** The input and output formats of UDPipe's REST API. */
import type { Document, Sentence } from "../document/document.js";
import { tokensOf } from "../document/tokens.js";
import { singleSpaced, trimSpace } from "../document/white-space.js";
import { validColumns } from "../formats/conllu/columns.js";
import { joined, withoutKeys } from "../formats/conllu/misc.js";
import { fromConllu } from "../formats/conllu/reader.js";
import { GAP_KEYS } from "../formats/conllu/spacing.js";
import { toConllu, withRequiredComments } from "../formats/conllu/writer.js";
import { DECLARATIONS } from "../layers/layers.js";

const LINE_END = /\r\n?|\n/;
/** In the horizontal format, this character stands for a space inside a word. */
const NO_BREAK_SPACE = "\u00a0";

export const READERS = {
  conllu: (data) => fromConllu(DECLARATIONS, data, { file: "data" }),
  horizontal: (data) =>
    data
      .split(LINE_END)
      .flatMap((line) => fromForms(line.split(/[ \t]/).map((form) => form.replaceAll(NO_BREAK_SPACE, " ")))),
  vertical(data) {
    const blocks: string[][] = [[]];
    for (const line of data.split(LINE_END)) {
      if (trimSpace(line)) blocks[blocks.length - 1].push(line.split("\t")[0]);
      else blocks.push([]);
    }
    return blocks.flatMap(fromForms);
  },
} satisfies Record<string, (data: string) => Document[]>;

export const WRITERS = {
  conllu: (document, id) =>
    toConllu(DECLARATIONS, isRead(document) ? withRequiredComments(document, { id }) : document, { id }),
  horizontal: (document) =>
    formsOf(document)
      .map((forms) => `${forms.map((form) => form.replaceAll(" ", NO_BREAK_SPACE)).join(" ")}\n`)
      .join(""),
  vertical: (document) =>
    formsOf(document)
      .map((forms) => `${forms.join("\n")}\n\n`)
      .join(""),
} satisfies Record<string, (document: Document, id: string) => string>;

function isRead({ sentences }: Document): boolean {
  return sentences[0]?.words[0]?.misc !== undefined;
}

function formsOf({ sentences }: Document): string[][] {
  return sentences
    .filter(({ words }) => words.length > 0)
    .map(({ words }) => words.map(({ form }) => singleSpaced(form)));
}

function fromForms(fields: string[]): Document[] {
  const forms = fields.map(trimSpace).filter(Boolean);
  let end = -1;
  const words = forms.map((form, index) => {
    const start = end + 1;
    end = start + form.length;
    return { id: index + 1, form, start, end, feats: {} };
  });
  return words.length > 0 ? [{ text: forms.join(" "), sentences: [{ start: 0, end, words }] }] : [];
}

/** Turns offsets into counts of code points. They must be asked for from left to right. */
function codePointCounter(text: string): (offset: number) => number {
  let reached = 0;
  let count = 0;
  return (offset) => {
    for (; reached < offset; count++) reached += (text.codePointAt(reached) as number) > 0xffff ? 2 : 1;
    return count;
  };
}

/** Tokenized text with UDPipe's comments, and with the MISC column that the tokenizer's `options` ask for. */
export function withTokenizerMarkup(document: Document, options: ReadonlySet<string>): Document {
  const { text } = document;
  const inCodePoints = codePointCounter(text);
  const sentences = document.sentences.map((sentence, index, all): Sentence => {
    const before = text.slice(all[index - 1]?.end ?? 0, sentence.start);
    const after = text.slice(sentence.end, all[index + 1]?.start);
    const comments = index === 0 ? ["# newdoc", "# newpar"] : before.split(LINE_END).length > 2 ? ["# newpar"] : [];
    const setting = { id: `${index + 1}`, text, before: index === 0 ? before : "", after };
    const { forms, lemmas, feats, miscs, ...above } = validColumns({ ...sentence, comments }, setting);
    const written = sentence.words.map((word, at) => ({
      ...word,
      form: forms[at],
      lemma: lemmas[at],
      feats: feats[at],
      misc: miscs[at],
    }));
    const filled = { ...sentence, ...above, words: written };
    for (const { multiword, words, misc = "_" } of tokensOf(filled)) {
      const { start, end } = sentence.words[words[0].id - 1];
      const kept = options.has("normalized_spaces") ? withoutKeys(misc, GAP_KEYS) : misc;
      const range = options.has("ranges") ? `TokenRange=${inCodePoints(start)}:${inCodePoints(end)}` : "_";
      (multiword ?? words[0]).misc = joined(kept, range);
    }
    return filled;
  });
  return { text, sentences };
}
