import type { Document, EmptyNode, Multiword, Sentence, Word } from "../../document/document.js";
import { excerpt, KugiriError } from "../../document/errors.js";
import { type Token, tokensOf } from "../../document/tokens.js";
import { SPACE, SPACE_RUNS, trimSpace } from "../../document/white-space.js";
import { checkMarks } from "../../tokenizer/units/mark-limit.js";
import { spacesBetween, trimMisc } from "./spacing.js";

const COLUMNS = ["ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC"];

/** The value of the comment `# key = value`. */
export function commentValue({ comments = [] }: Sentence, key: "text" | "sent_id"): string | undefined {
  for (const comment of comments) {
    // `\s` would also take a U+FEFF that starts the value.
    const opening = /^#\s*(text|sent_id)\s*=[^\S\ufeff]*/.exec(comment);
    if (opening?.[1] === key) return comment.slice(opening[0].length);
  }
  return undefined;
}

/** The sentence in a block of lines with no blank one. `line` is the number of the first. Offsets are left at 0. */
export function readSentence(rows: string[], line: number): Sentence {
  for (const [index, row] of rows.entries()) checkMarks(row, { line: line + index });
  const words: Word[] = [];
  const sentence: Sentence = { start: 0, end: 0, words };
  let comments = 0;
  while (rows[comments]?.startsWith("#")) comments++;
  if (comments > 0) sentence.comments = rows.slice(0, comments);

  const count = rows.length;
  let index = comments;
  try {
    for (; index < count; index++) {
      const columns = splitRow(rows[index]);
      if (columns[0] === String(words.length + 1)) words.push(readWord(columns, words.length + 1));
      else addOtherRow(sentence, columns);
    }
    const stray = words.find(({ head = 0 }) => head > words.length);
    if (stray) {
      index = rows.findIndex((row) => row.startsWith(`${stray.id}\t`));
      throw fault("head", `word ${stray.id} has head ${stray.head}, but the last word is ${words.length}.`);
    }
    const open = sentence.multiwords?.at(-1);
    if (open && open.last > words.length) {
      index = rows.findIndex((row) => row.startsWith(`${open.first}-`));
      throw fault("id", `the token ${open.first}-${open.last} reaches past the last word, ${words.length}.`);
    }
  } catch (error) {
    throw error instanceof KugiriError ? error.at({ line: line + index }) : error;
  }
  return sentence;
}

function fault(kind: string, reason: string): KugiriError {
  return new KugiriError(`conllu-${kind}`, reason);
}

function splitRow(row: string): string[] {
  if (row.startsWith("#")) throw fault("comment", "a comment follows a word; a blank line must end each sentence.");
  const columns = row.split("\t");
  while (columns.length > COLUMNS.length && columns[columns.length - 1].trim() === "") columns.pop();
  if (columns.length !== COLUMNS.length) {
    const found = `${columns.length} ${columns.length === 1 ? "column" : "columns"}`;
    throw fault("columns", `${excerpt(row)} has ${found}; CoNLL-U needs 10, separated by tabs.`);
  }
  columns[9] = trimMisc(columns[9]);
  const empty = columns.indexOf("");
  if (empty >= 0) throw fault("columns", `the ${COLUMNS[empty]} column is empty; CoNLL-U writes _ for no value.`);
  return columns;
}

function readWord(columns: string[], id: number): Word {
  const word: Word = { id, form: columns[1], start: 0, end: 0, feats: readFeatures(columns[5]) };
  if (columns[6] !== "_") {
    if (!/^\d+$/.test(columns[6]))
      throw fault("head", `HEAD is ${excerpt(columns[6])}; it must be a word's id, 0 or _.`);
    word.head = Number(columns[6]);
  }
  if (columns[7] !== "_") word.deprel = columns[7];
  return annotate(word, columns);
}

function annotate<Node extends Word | EmptyNode>(node: Node, columns: string[]): Node {
  if (columns[2] !== "_") node.lemma = columns[2];
  if (columns[3] !== "_") node.upos = columns[3];
  if (columns[4] !== "_") node.xpos = columns[4];
  if (columns[8] !== "_") node.deps = columns[8];
  node.misc = columns[9];
  return node;
}

function readFeatures(column: string): Record<string, string> {
  if (column === "_") return {};
  const features = new Map<string, string>();
  for (const feature of column.split("|")) {
    const sign = feature.indexOf("=");
    if (sign < 1) throw fault("feats", `FEATS holds ${excerpt(feature)}; each feature must be Name=Value.`);
    const name = feature.slice(0, sign);
    if (features.has(name)) throw fault("feats", `FEATS has ${excerpt(name)} twice; join its values with a comma.`);
    features.set(name, feature.slice(sign + 1));
  }
  return Object.fromEntries(features);
}

function addOtherRow(sentence: Sentence, columns: string[]): void {
  const [id, form] = columns;
  const done = sentence.words.length;
  const [, before, sign, after] = /^(\d+)([-.])(\d+)$/.exec(id) ?? [];
  if (sign === "." && Number(before) === done) {
    sentence.emptyNodes ??= [];
    sentence.emptyNodes.push(annotate<EmptyNode>({ id, form, feats: readFeatures(columns[5]) }, columns));
  } else if (sign === "-" && Number(before) === done + 1 && Number(after) > done) {
    sentence.multiwords ??= [];
    if ((sentence.multiwords.at(-1)?.last ?? 0) > done)
      throw fault("id", `the token ${id} overlaps the one before it.`);
    const multiword: Multiword = { first: done + 1, last: Number(after), form, misc: columns[9] };
    if (columns[5] !== "_") multiword.feats = readFeatures(columns[5]);
    sentence.multiwords.push(multiword);
  } else {
    const rule = "words count from 1, and a blank line ends each sentence";
    throw fault("id", `the ID is ${excerpt(id)} where word ${done + 1} should come; ${rule}.`);
  }
}

/**
 * Gives a sentence its text, and offsets in it. The text is that of `# text` if the tokens are found in it, and is
 * otherwise built from them. When the two differ in more than white space and normal form, `stray` is the first token
 * that was not found, or null for text left over.
 */
export function placeInText(sentence: Sentence): { document: Document; stray?: Token | null } {
  const tokens = tokensOf(sentence);
  const stated = commentValue(sentence, "text");
  const stray = stated === undefined ? undefined : findTokens(tokens, stated);
  const text = stated === undefined || stray !== undefined ? joinTokens(tokens) : stated;
  checkMarks(text);
  sentence.start = sentence.words[0]?.start ?? 0;
  sentence.end = sentence.words.at(-1)?.end ?? 0;
  const document = { text, sentences: [sentence] };
  return stated !== undefined && stray !== undefined && !isEquivalent(stated, text)
    ? { document, stray }
    : { document };
}

function isEquivalent(one: string, other: string): boolean {
  const [first, second] = [one, other].map((text) => {
    const tight = text.replace(SPACE_RUNS, "");
    checkMarks(tight);
    return tight.normalize("NFC");
  });
  return first === second;
}

function findTokens(tokens: Token[], text: string): Token | null | undefined {
  let offset = 0;
  for (const token of tokens) {
    // White space at the edge of a form need not be in the text.
    const form = trimSpace(token.form) || token.form;
    while (!text.startsWith(form, offset)) if (!SPACE.test(text.charAt(offset++))) return token;
    place(token, offset, offset + form.length);
    offset += form.length;
  }
  return /\P{White_Space}/u.test(text.slice(offset)) ? null : undefined;
}

function joinTokens(tokens: Token[]): string {
  const parts: string[] = [];
  let offset = 0;
  for (const [index, token] of tokens.entries()) {
    const next = tokens.at(index + 1);
    const gap = next ? spacesBetween(token.misc ?? "_", next.misc ?? "_") : "";
    place(token, offset, offset + token.form.length);
    offset += token.form.length + gap.length;
    parts.push(token.form + gap);
  }
  return parts.join("");
}

function place({ words }: Token, start: number, end: number): void {
  for (const word of words) {
    word.start = start;
    word.end = end;
  }
}
