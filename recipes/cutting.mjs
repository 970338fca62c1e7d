/** Cuts a line of raw text into pieces that a teacher can take as sentences. */

const SENTENCE_END = /(?<=[。！？][」』”’）]*)(?![。！？」』”’）])|(?<=[\p{Ll}\d)"]{2}[.!?]) (?=\p{Lu})/u;
const CLAUSE_END = /(?<=[。！？，；：][」』”’]*)(?![。！？」』”’])/u;
/** Thai has no full stop, so a space between its words ends a piece that is about as long as a sentence. */
const THAI_PIECE = /.{70,}?\p{sc=Thai} (?=[ก-ฮเ-ไ].{25})|.+/gu;
/** A piece of more words and characters than this is a list or a table. Four Thai letters count as a word. */
const LONGEST = 110;
const lengthOf = (piece) => piece.match(/[\p{sc=Latin}\p{M}\d]+|\p{sc=Thai}{1,4}|\S/gu)?.length ?? 0;

/**
 * With `clauses` a comma ends a piece too, as it does in the Kyoto treebank.
 * @type {(line: string, clauses?: boolean) => string[]}
 */
export function piecesOf(line, clauses = false) {
  // Wikipedia's dumps leave empty brackets where a template stood, and the numbers of footnotes.
  const text = line.replace(/[（(][\s，,；;：:、]*[）)]|\[\d+\]/g, "");
  const pieces = /[ก-ฮ]{2}/.test(text) ? text.match(THAI_PIECE) : text.split(clauses ? CLAUSE_END : SENTENCE_END);
  return pieces.map((piece) => piece.trim());
}

/** @type {(piece: string) => boolean} */
export const isSentence = (piece) => /\p{L}/u.test(piece) && lengthOf(piece) <= LONGEST;
