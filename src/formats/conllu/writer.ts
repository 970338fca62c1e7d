import type { Document, EmptyNode, Multiword, Sentence, Word } from "../../document/document.js";
import { tokensOf } from "../../document/tokens.js";
import { type Part, sentenceId } from "../part.js";
import { fillColumns, originalOf, withComments } from "./columns.js";
import { joined, miscWithLayers } from "./misc.js";
import { commentValue } from "./sentence.js";
import { spacesBetween } from "./spacing.js";

export interface ConlluWriteOptions {
  /** The `sent_id` of the first sentence; later ones get `id-2`, `id-3` and so on. */
  id?: string;
  /** `norm` puts each word's normal form in LEMMA, as UD Japanese does. A word that has none keeps its lemma. */
  lemma?: "lemma" | "norm";
  /** Put sentences that were read from CoNLL-U into NFC too. Parsed sentences always are. */
  nfc?: boolean;
  part?: Part;
}

/**
 * A document as CoNLL-U, with a blank line after every sentence. A sentence that was read from CoNLL-U is written as it
 * stood. Any other gets the comments, spacing and normal forms that make it valid, whatever its text.
 */
export function toConllu(document: Document, options: ConlluWriteOptions = {}): string {
  return Array.from(conlluPieces(document, options)).join("");
}

/** `toConllu` a sentence at a time, for a document whose CoNLL-U may be longer than a string can be. */
export function* conlluPieces({ text, sentences }: Document, options: ConlluWriteOptions = {}): Generator<string> {
  const { id, lemma, nfc, part } = options;
  for (const [index, given] of sentences.entries()) {
    const sentence = lemma === "norm" ? withNormAsLemma(given) : given;
    const { words } = sentence;
    if (!wasRead(sentence, text)) {
      const before = index === 0 && !part?.before ? text.slice(0, words[0].start) : "";
      const after = text.slice(words[words.length - 1].end, sentences.at(index + 1)?.start ?? part?.next);
      yield writeSentence(sentence, fillColumns(sentence, { id: sentenceId(id, index, part), text, before, after }));
    } else if (nfc) {
      yield writeSentence(sentence, withOriginals(sentence)).normalize("NFC");
    } else {
      yield writeSentence(sentence, sentence);
    }
  }
}

/**
 * A program may set `misc` on parsed words too. A sentence from CoNLL-U has it on every word, and either states its
 * text or was given one from the spacing in MISC.
 */
function wasRead(sentence: Sentence, text: string): boolean {
  if (sentence.words.some(({ misc }) => misc === undefined)) return false;
  if (!sentence.words.length || commentValue(sentence, "text") !== undefined) return true;
  if (sentence.words.some(({ confidence }) => confidence !== undefined)) return false;
  return tokensOf(sentence).every(({ words, misc = "_" }, index, tokens) => {
    const next = tokens.at(index + 1);
    return !next || text.slice(words[0].end, next.words[0].start) === spacesBetween(misc, next.misc ?? "_");
  });
}

function withNormAsLemma(sentence: Sentence): Sentence {
  return { ...sentence, words: sentence.words.map((word) => (word.norm ? { ...word, lemma: word.norm } : word)) };
}

/** A document that was read from CoNLL-U, with the `sent_id` and `text` comments that its sentences lack. */
export function withRequiredComments(document: Document, { id }: Pick<ConlluWriteOptions, "id"> = {}): Document {
  const sentences = document.sentences.map((sentence, index) => {
    if (sentence.words.length === 0) return sentence;
    return withComments(sentence, sentenceId(id, index), document.text.slice(sentence.start, sentence.end));
  });
  return { ...document, sentences };
}

function withOriginals(sentence: Sentence): Sentence {
  const keep = <Row extends Word | Multiword>(row: Row): Row => {
    const original = originalOf(row.form, row.form.normalize("NFC"));
    return original === "_" ? row : { ...row, misc: joined(row.misc ?? "_", original) };
  };
  return { ...sentence, words: sentence.words.map(keep), multiwords: sentence.multiwords?.map(keep) };
}

/** `columns` is `sentence` as it is to be written, but for the layers in MISC. */
function writeSentence(sentence: Sentence, columns: Sentence): string {
  const { words, comments = [], multiwords = [], emptyNodes = [] } = columns;
  const miscs = miscWithLayers(sentence, words);
  const rows = [...comments];
  let nextMultiword = 0;
  let nextNode = 0;
  const addEmptyNodes = (afterWord: number): void => {
    while (nextNode < emptyNodes.length && emptyNodes[nextNode].id.startsWith(`${afterWord}.`)) {
      rows.push(writeRow(emptyNodes[nextNode++]));
    }
  };
  addEmptyNodes(0);
  for (let index = 0; index < words.length; index++) {
    const word = words[index];
    if (multiwords[nextMultiword]?.first === word.id) {
      const { first, last, form, feats = {}, misc } = multiwords[nextMultiword++];
      rows.push(writeRow({ id: `${first}-${last}`, form, feats, misc }));
    }
    rows.push(writeRow(word, miscs[index]));
    addEmptyNodes(word.id);
  }
  return `${rows.join("\n")}\n\n`;
}

type Columns = Omit<EmptyNode, "id"> & Pick<Word, "head" | "deprel"> & { id: number | string };

function writeRow(row: Columns, misc = row.misc): string {
  const { id, form, lemma, upos, xpos, head, deprel, deps } = row;
  let feats = "";
  for (const name in row.feats) feats += `${feats && "|"}${name}=${row.feats[name]}`;
  const cells = [
    id,
    form,
    lemma || "_",
    upos || "_",
    xpos || "_",
    feats || "_",
    head ?? "_",
    deprel || "_",
    deps || "_",
    misc || "_",
  ];
  return cells.join("\t");
}
