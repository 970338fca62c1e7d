/** The chunks that are predicates: verbs, adjectives, and nouns that are said of a subject. */
import type { WordRange } from "../../../document/word-ranges.js";
import { type Chunk, isAdjectival } from "./chunks.js";
import { citationsOf, conjugates } from "./citations.js";
import { forbids, fusedAdjective, isNegated } from "./negation.js";
import type { Tree } from "./tree.js";
import { isUnderNegation } from "./under-negation.js";

export type PredicateKind = "verb" | "adjective" | "noun";
/** `received` is てもらう. With `potential`, as in 読める, 読みたい and 読みにくい, an object may take が. */
export type Voice = "active" | "passive" | "causative" | "causative-passive" | "received" | "potential";

/** Its range takes in its auxiliaries, as in 招かれていた. */
export interface FoundPredicate extends WordRange {
  /** The index of its chunk. */
  chunk: number;
  kind: PredicateKind;
  voice: Voice;
  negated: boolean;
  underNegation: boolean;
  /** The forms under which a dictionary may list it, likeliest first. */
  citations: string[];
}

const COPULA = /^(?:だ|です|でし|であ|では(?:な|あり)|でもあ|で(?:な|ござ)|じゃ|なの|なん|なら|らし|かも)/;
const GREETING = /(?:(?:がと|はよ|でと|早)う(?:ござ|御座)い|(?:休み|やすみ|帰り|かえり|ごめん)なさい)/;
const CONJUNCTION = /^(?:[のん]で(?![はもあすしな])|のに)/;
const VERB_STEM = /[いきぎしちびみりえけげせべめれ]$/;
/** Of the words that only stand before a noun, these describe it, and あらゆる does not. */
const ADNOMINAL_ADJECTIVE = /^(?:大き|小さ|おおき|ちいさ|おかし|同じ)/;
/** How the ending begins. The first that fits counts. */
const VOICES: [RegExp, Voice][] = [
  [/^さ?せて(?:いただ|頂|もら)/, "active"],
  [/^さ?せられ/, "causative-passive"],
  [/^(?:さ?せ(?!ず|ぬ|ざる|よ)|せ?しめ)/, "causative"],
  [/^(?:[らさ]|せら)?れ/, "passive"],
  [/^し?[てで](?:もら|いただ|頂|ほし|欲し)/, "received"],
  [/^し?(?:た(?:い|く|かっ)|やす|にく|づら|でき|出来|[てで]あ[るりっ])/, "potential"],
];
const E_ROW_VERB = /[えけげせてねべめれ]る$/;

export function findPredicates(tree: Tree, chunks: Chunk[]): FoundPredicate[] {
  const subjects = new Set<number>();
  const objects = new Set<number>();
  for (const { relation, parent } of chunks) {
    if (relation.includes("subj")) subjects.add(parent);
    else if (relation === "obj") objects.add(parent);
  }
  const found: FoundPredicate[] = [];
  for (const [index, chunk] of chunks.entries()) {
    const kind = kindOf(tree, chunk, subjects.has(index), objects.has(index));
    if (kind) found.push(predicateAt(tree, chunks, index, kind));
  }
  return found;
}

/** The predicate that a user's `range` points at. It keeps that range. */
export function givenPredicate(tree: Tree, chunks: Chunk[], { first, last }: WordRange): FoundPredicate {
  const index = chunks.findIndex((chunk) => chunk.last >= first);
  const found = predicateAt(tree, chunks, index, kindOf(tree, chunks[index], false, false) ?? "verb");
  return { ...found, first, last, citations: [tree.text(first, last), ...found.citations] };
}

function kindOf(tree: Tree, chunk: Chunk, hasSubject: boolean, hasObject: boolean): PredicateKind | undefined {
  const { head, ending, relation } = chunk;
  const { upos, xpos, form } = tree.words[head];
  if (chunk.verbal && GREETING.test(tree.text(Math.max(0, head - 1), head + 1))) return undefined;
  if (chunk.verbal && fusedAdjective(tree, chunk)) return "adjective";
  if (upos === "VERB") {
    // 持ちは and 帰りが are nouns, whatever their tag.
    const isNoun = /^[はがをのも]$/.test(ending) && VERB_STEM.test(form);
    return isNoun ? undefined : "verb";
  }
  if (xpos === "連体詞") return ADNOMINAL_ADJECTIVE.test(form) ? "adjective" : undefined;
  // 高さ is a noun.
  if (upos === "ADJ" && !/^[さみ](?![たそす])/.test(ending)) return "adjective";
  if (upos === "PUNCT" || upos === "SYM" || upos === "INTJ" || upos === "CCONJ") return undefined;
  if (ending.startsWith("的") || (!ending && relation === "compound" && isAdjectival(tree, head))) return "adjective";
  const copula = chunk.verbal && (COPULA.test(ending) || (/^[でな]$/.test(ending) && relation !== "obl"));
  if (copula) return "noun";
  // A verbal noun may end a clause without する, as in 会社を退職。
  const acts = xpos?.includes("サ変")
    ? hasObject || /^(?:し|する|さ|でき)/.test(ending)
    : /^(?:し[たてまな]|する|さ[れせ])/.test(ending);
  if (acts || chunk.inflected > head) return "verb";
  return hasSubject && (!ending || /^[かねよと]/.test(ending) || relation === "ccomp") ? "noun" : undefined;
}

function predicateAt(tree: Tree, chunks: Chunk[], index: number, kind: PredicateKind): FoundPredicate {
  const chunk = chunks[index];
  const { head } = chunk;
  const word = tree.words[head];
  let first = chunk.first + Number(chunk.first < head && tree.openings[chunk.first] > 0);
  // A verb keeps one word of its compound, as in 再開発する and 読み返す.
  if (kind === "verb") first = Math.max(first, head - 1);
  if (first < head && tree.words[first].upos === "SYM") first++;

  const lemma = tree.lemma(head);
  const suffix = chunk.ending.startsWith("的") ? "的" : "";
  const ending =
    conjugates(word) || word.xpos === "連体詞" || lemma.endsWith("する") ? "" : kind === "verb" ? "する" : "だ";
  const norm = word.norm ?? lemma;
  const fused = kind === "adjective" ? fusedAdjective(tree, chunk) : undefined;
  const citations = fused ? [fused] : citationsOf(tree.text(first, head - 1), lemma + suffix, norm + suffix, ending);
  // The ない of a fused adjective was counted if it is a word of its own.
  const negated = isNegated(tree, chunk) !== (fused !== undefined && lemma !== fused);
  // The normal form of 読める is 読む.
  const potential = norm.length < lemma.length && E_ROW_VERB.test(lemma) && !norm.endsWith(lemma.slice(-2));
  if (potential) citations.unshift(norm);
  const voice = kind === "verb" ? voiceOf(chunk.ending, potential) : "active";
  return {
    first,
    last: lastAuxiliary(tree, chunk),
    chunk: index,
    kind,
    voice,
    negated,
    underNegation: isUnderNegation(tree, chunks, index),
    citations,
  };
}

function voiceOf(ending: string, potential: boolean): Voice {
  return (ending && VOICES.find(([start]) => start.test(ending))?.[1]) || (potential ? "potential" : "active");
}

/** The predicate stops before ので, という and other words that join it to the next. */
function lastAuxiliary(tree: Tree, { head, inflected, last }: Chunk): number {
  let end = inflected;
  for (let index = inflected + 1; index <= last; index++) {
    const { upos, form } = tree.words[index];
    if (forbids(tree, head, index)) return index;
    const quotes = tree.relation(index) === "case" && /^(?:と|って|に|を)/.test(form);
    const joins = /^[のん]/.test(form) && tree.lemma(index) !== "ぬ" && CONJUNCTION.test(tree.text(index, index + 2));
    if (upos === "PUNCT" || quotes || joins) break;
    const inflects = upos === "AUX" || upos === "VERB" || upos === "ADJ";
    if (inflects || (end === index - 1 && /^[てで的]$/.test(form))) end = index;
  }
  return end;
}
