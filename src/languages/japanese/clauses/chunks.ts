/**
 * Cuts a parsed sentence into chunks: a content word or compound, with the particles and auxiliaries after it. They are
 * much like bunsetsu, but a predicate keeps all its auxiliaries, and short and long words give the same chunks.
 */
import type { WordRange } from "../../../document/word-ranges.js";
import { EXCESSIVE_NEGATION, holdsKansaiNegation } from "../forms/negation.js";
import { auxiliaryEnd, makesVerb } from "./auxiliaries.js";
import type { Tree } from "./tree.js";

export interface Chunk extends WordRange {
  /** The last of its content words. */
  head: number;
  /** The last word that `auxiliaryEnd` gave it, or else `head`. */
  inflected: number;
  /** It is a verb or an adjective, or has an auxiliary. */
  verbal: boolean;
  /** The words after its head, without marks: は, について, なかったので. */
  ending: string;
  /** Whether a comma or another mark closes it. */
  marked: boolean;
  /** The index of the chunk that it depends on, or -1. */
  parent: number;
  relation: string;
}

const FUNCTION_TAGS = new Set<string | undefined>(["ADP", "AUX", "SCONJ", "PART", "PUNCT"]);
const FUNCTION_RELATIONS = new Set(["fixed", "case", "mark", "aux", "cop"]);

/** Each of the `given` predicates starts a chunk, and lies whole in it. */
export function chunksOf(tree: Tree, given: readonly WordRange[] = []): Chunk[] {
  const { words, openings } = tree;
  const givenEnds = new Map(given.map(({ first, last }) => [first, last]));
  const chunks: Chunk[] = [];
  let heldTo = -1;

  function setHead(chunk: Chunk, head: number): void {
    const { upos } = words[head];
    chunk.head = chunk.inflected = chunk.last = head;
    chunk.verbal = upos === "VERB" || upos === "ADJ";
  }

  function extend(chunk: Chunk, last: number): void {
    while (chunk.last < last) {
      const { upos, form } = words[++chunk.last];
      if (upos === "PUNCT") chunk.marked = true;
      else chunk.ending += form;
      chunk.verbal ||= upos === "AUX";
    }
  }

  /** Adds the word at `index`, and any that must come with it, if it belongs to `chunk`. */
  function takes(chunk: Chunk, index: number): boolean {
    if (openings[index] > 0) return false;
    if (chunk.last === chunk.head && openings[chunk.head] > 0) {
      setHead(chunk, index);
      return true;
    }
    const relation = tree.relation(index);
    const trails = relation === "compound" && tree.head(index) === chunk.head && words[index].upos === "VERB";
    const isFunction = trails || FUNCTION_TAGS.has(words[index].upos) || FUNCTION_RELATIONS.has(relation);
    let last = -1;
    if (!isFunction && !chunk.marked) {
      if (makesVerb(tree, chunk.first, index) || deniesVerb(tree, index)) last = index;
      else if (chunk.verbal) last = Math.max(auxiliaryEnd(tree, chunk.first, index), kansaiEnd(tree, index));
    }
    if (last >= 0) {
      while (last > index && givenEnds.has(last)) last = index;
      chunk.inflected = last;
      chunk.verbal = true;
      extend(chunk, last);
    } else if (isFunction) extend(chunk, index);
    else if (chunk.last === chunk.head && (index <= heldTo || joinsNext(tree, chunk.head))) setHead(chunk, index);
    else if (index <= heldTo) extend(chunk, index);
    else return false;
    return true;
  }

  for (let index = 0; index < words.length; index = chunks[chunks.length - 1].last + 1) {
    const givenEnd = givenEnds.get(index);
    if (givenEnd === undefined && index > 0 && takes(chunks[chunks.length - 1], index)) continue;
    heldTo = givenEnd ?? heldTo;
    const verbal = words[index].upos === "VERB" || words[index].upos === "ADJ";
    const first = index;
    chunks.push({
      first,
      last: first,
      head: first,
      inflected: first,
      verbal,
      ending: "",
      marked: false,
      parent: -1,
      relation: "",
    });
  }
  attach(tree, chunks);
  return chunks;
}

/** A long unit such as なさすぎる, straight after the verb that it denies. */
function deniesVerb({ words }: Tree, index: number): boolean {
  return words[index - 1].upos === "VERB" && EXCESSIVE_NEGATION.test(words[index].form);
}

/** The last word of a へん or ひん that begins at `index`, perhaps with the drawn-out vowel of 来おへん. -1 if there is none. */
function kansaiEnd({ words }: Tree, index: number): number {
  const last = /^[いえおやー]$/.test(words[index].form) && index + 1 < words.length ? index + 1 : index;
  return /^[いえおやー]?[へひ]ん/.test(words[last].form) && holdsKansaiNegation(words, last) ? last : -1;
}

/** Whether a word is the front of a compound. An adjective there, as in 巨大企業, says something of the rest. */
function joinsNext(tree: Tree, index: number): boolean {
  const relation = tree.relation(index);
  if ((relation !== "compound" && relation !== "nummod") || tree.head(index) < index) return false;
  // Speech leaves out the particle of カーテン破った.
  const [own = "", next = ""] = [tree.words[index].xpos, tree.words[index + 1].xpos];
  if (own.startsWith("名詞") && next.startsWith("動詞") && !/^(?:ある|する|ござる)$/.test(tree.lemma(index + 1)))
    return false;
  return !isAdjectival(tree, index) || !next.startsWith("名詞");
}

/** Whether a dependent with this relation may be an argument. */
export function isArgument(relation: string): boolean {
  return /^(?:[nc]subj|i?obj|obl|ccomp)/.test(relation);
}

export function isAdjectival({ words }: Tree, index: number): boolean {
  const { upos, xpos } = words[index];
  return upos === "ADJ" || xpos?.includes("形状詞") === true;
}

/** A chunk depends as its highest word does, so the chunks make a tree too. */
function attach(tree: Tree, chunks: Chunk[]): void {
  const owners = new Int32Array(tree.words.length);
  for (const [index, { first, last }] of chunks.entries()) owners.fill(index, first, last + 1);
  const depths = new Int32Array(owners.length);
  function depthOf(word: number): number {
    if (word < 0) return 0;
    depths[word] ||= 1 + depthOf(tree.head(word));
    return depths[word];
  }
  for (const chunk of chunks) {
    let top = chunk.head;
    for (let word = chunk.first; word <= chunk.last; word++) if (depthOf(word) < depthOf(top)) top = word;
    chunk.parent = tree.head(top) < 0 ? -1 : owners[tree.head(top)];
    chunk.relation = tree.relation(top);
  }
}
