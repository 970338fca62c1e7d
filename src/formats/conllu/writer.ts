import type { Document, Multiword, Sentence, Word } from "../../document/document.js";
import { tokensOf } from "../../document/tokens.js";
import type { DeclaredLayers } from "../declared-layer.js";
import { type Part, sentenceId } from "../part.js";
import { proseOf } from "../prose.js";
import { type Columns, originalOf, ownColumns, requiredComments, validColumns } from "./columns.js";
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
export function toConllu(layers: DeclaredLayers, document: Document, options: ConlluWriteOptions = {}): string {
  return Array.from(conlluPieces(layers, document, options)).join("");
}

/** `toConllu` a sentence at a time, for a document whose CoNLL-U may be longer than a string can be. */
export function* conlluPieces(
  layers: DeclaredLayers,
  { text, sentences }: Document,
  options: ConlluWriteOptions = {},
): Generator<string> {
  const { id, lemma, nfc, part } = options;
  for (const [index, given] of sentences.entries()) {
    const sentence = lemma === "norm" ? withNormAsLemma(given) : given;
    const { words } = sentence;
    const next = sentences.at(index + 1)?.start ?? part?.next;
    if (sentence.prose !== undefined) {
      const prose = proseOf({ text, sentences: [sentence] }).document;
      const setting = {
        id: sentenceId(id, index, part),
        text: prose.text,
        before: "",
        after: next === sentence.end ? "" : " ",
      };
      yield writeSentence(layers, prose.sentences[0], validColumns(prose.sentences[0], setting));
    } else if (!wasRead(sentence, text)) {
      const before = index === 0 && !part?.before ? text.slice(0, words[0].start) : "";
      const after = text.slice(words[words.length - 1].end, next);
      yield writeSentence(
        layers,
        sentence,
        validColumns(sentence, { id: sentenceId(id, index, part), text, before, after }),
      );
    } else if (nfc) {
      yield writeSentence(layers, sentence, ownColumns(withOriginals(sentence))).normalize("NFC");
    } else {
      yield writeSentence(layers, sentence, ownColumns(sentence));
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
    const text = document.text.slice(sentence.start, sentence.end);
    return { ...sentence, comments: requiredComments(sentence, sentenceId(id, index), text) };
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

function writeSentence(layers: DeclaredLayers, sentence: Sentence, columns: Columns): string {
  const { words, emptyNodes = [] } = sentence;
  const { comments, multiwords, forms, lemmas, feats } = columns;
  const miscs = miscWithLayers(layers, sentence, columns.miscs);
  let rows = comments.length ? `${comments.join("\n")}\n` : "";
  let nextMultiword = 0;
  let nextNode = 0;
  const addEmptyNodes = (afterWord: number): void => {
    while (nextNode < emptyNodes.length && emptyNodes[nextNode].id.startsWith(`${afterWord}.`)) {
      const node = emptyNodes[nextNode++];
      rows += writeRow(node, node.form, node.lemma, node.feats, node.misc);
    }
  };
  addEmptyNodes(0);
  for (let index = 0; index < words.length; index++) {
    const word = words[index];
    if (nextMultiword < multiwords.length && multiwords[nextMultiword].first === word.id) {
      const { first, last, form, feats = {}, misc } = multiwords[nextMultiword++];
      rows += writeRow({ id: `${first}-${last}` }, form, undefined, feats, misc);
    }
    rows += writeRow(word, forms[index], lemmas[index], feats[index], miscs[index]);
    addEmptyNodes(word.id);
  }
  return `${rows || "\n"}\n`;
}

type Row = Pick<Word, "upos" | "xpos" | "head" | "deprel" | "deps"> & { id: number | string };

function writeRow(row: Row, form: string, lemma: string | undefined, feats: Word["feats"], misc?: string): string {
  const { id, upos, xpos, head, deprel, deps } = row;
  let pairs = "";
  for (const name in feats) pairs += `${pairs && "|"}${name}=${feats[name]}`;
  return `${id}\t${form}\t${lemma || "_"}\t${upos || "_"}\t${xpos || "_"}\t${pairs || "_"}\t${head ?? "_"}\t${deprel || "_"}\t${deps || "_"}\t${misc || "_"}\n`;
}
