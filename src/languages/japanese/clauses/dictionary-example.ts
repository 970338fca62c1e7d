/** Cuts a clause down for a network that learned from dictionary examples: 昨日、古い友人が招かれた becomes 昨日 友人 を 招く れる. */
import type { WordRange } from "../../../document/word-ranges.js";
import type { ClauseFinder, ShortClause } from "../../../rules/parts.js";
import { type Chunk, chunksOf, isArgument } from "./chunks.js";
import { isInCompound } from "./compounds.js";
import { modalityOf } from "./modality.js";
import { writtenCase } from "./particles.js";
import { type FoundPredicate, findPredicates, givenPredicate } from "./predicates.js";
import { argumentRanges } from "./spans.js";
import { Tree } from "./tree.js";

const PASSIVE_CASES: Record<string, string> = { が: "を", は: "を", によって: "が" };
/** The longest example in the Predicate Thesaurus. */
const EXAMPLE_WORDS = 25;

/** The predicates that a dictionary has examples of: verbs, and adjectives that head a clause. */
export function clauseHeads(tree: Tree, chunks: Chunk[]): FoundPredicate[] {
  const heads = new Set(
    chunks.flatMap(({ parent, relation }, index) => (parent < 0 ? [index] : isArgument(relation) ? [parent] : [])),
  );
  return findPredicates(tree, chunks).filter(
    (each) =>
      (each.kind === "verb" || (each.kind === "adjective" && heads.has(each.chunk))) &&
      !isInCompound(tree, chunks, each.chunk),
  );
}

/** Each dependent's head with its particle, then the predicate's dictionary form. */
export function dictionaryExample(tree: Tree, chunks: Chunk[], predicate: FoundPredicate): ShortClause {
  const own = [...chunks.keys()].filter((index) => {
    const { parent, relation, head } = chunks[index];
    // 昨日 and 現在 are nouns to UniDic and adverbs to UD.
    const adverbial = relation === "advmod" && tree.words[head].xpos?.includes("副詞可能");
    return parent === predicate.chunk && index < parent && (isArgument(relation) || adverbial);
  });
  const ranges = argumentRanges(tree, chunks, predicate.chunk, own);
  const passive = predicate.voice === "passive";
  const forms: string[] = [];
  const phrases = new Map<number, WordRange>();
  for (const [place, index] of own.entries()) {
    const written = writtenCase(chunks[index].ending);
    phrases.set(forms.length, ranges[place]);
    forms.push(tree.lemma(chunks[index].head));
    if (written) forms.push((passive && PASSIVE_CASES[written]) || written);
  }
  const first = forms.length;
  forms.push(...predicate.citations[0].split(/(?<=.)(?=する$|だ$)/));
  return { forms: passive ? [...forms, "れる"] : forms, predicate: { first, last: forms.length - 1 }, phrases };
}

/** Whether a sentence is already short and ends in its predicate's dictionary form, so that nothing need be cut. */
function isDictionaryExample({ words }: Tree, { last }: WordRange): boolean {
  return last === words.length - 1 && last < EXAMPLE_WORDS && !/^(?:た|ます|です)$/.test(words[last].form);
}

export const findClauses: ClauseFinder = (words, given) => {
  const tree = new Tree(words);
  const chunks = chunksOf(tree, given);
  const found = given?.map((range) => givenPredicate(tree, chunks, range)) ?? clauseHeads(tree, chunks);
  return found.map((predicate) => ({
    predicate,
    negated: predicate.negated,
    underNegation: predicate.underNegation,
    modality: modalityOf(tree, chunks, predicate.chunk),
    shortened: () =>
      given && isDictionaryExample(tree, predicate) ? undefined : dictionaryExample(tree, chunks, predicate),
  }));
};
