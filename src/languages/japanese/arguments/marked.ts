/** Arguments that their particles show, and that the network passes over. */
import { type Chunk, isArgument } from "../clauses/chunks.js";
import { writtenCase } from "../clauses/particles.js";
import type { Tree } from "../clauses/tree.js";
import { OUTER_SUBJECT, takesCase } from "../thesaurus/thesaurus.js";
import type { Filler, Scored } from "./decoding.js";
import type { Clauses, ListedPredicate } from "./encoding.js";

const NOT_OBLIQUE = /^(?:が2?|を|に|時間|外の関係)$/;

/**
 * The `scored` fillers and the predicate's marked dependents, in the order of the text. The network knows only the common
 * cases, gives each to one phrase, and learns few quotations from its corpus.
 */
export function withMarked(
  { tree, chunks }: Clauses,
  predicate: ListedPredicate,
  scored: Scored,
  given: boolean,
): Filler[] {
  let fillers = (scored.get(predicate.chunk) ?? []).flatMap((filler) => asWritten(filler, chunks, predicate.chunk));
  const has = (name: string): boolean => fillers.some((filler) => filler.case === name);

  function caseOf(index: number): string {
    const chunk = chunks[index];
    if (isQuotation(tree, chunk)) return "と";
    if (!isArgument(chunk.relation)) return "";
    const written = writtenCase(chunk.ending);
    if (written === "は") {
      const outer = given || (chunk.relation.startsWith("nsubj") && predicate.voice === "potential");
      return has("が") ? (outer && !has(OUTER_SUBJECT) ? OUTER_SUBJECT : "") : given ? "が" : "";
    }
    if (written !== "が" && written !== "を" && written !== "に") return written;
    // に also makes adverbs, as in 一般に.
    const wanted = written !== "に" || given || predicate.voice !== "active" || takesCase(predicate.entry, "に");
    if (!wanted || has(written)) return "";
    return given || !(chunk.verbal || isTaken(scored, index)) ? written : "";
  }

  for (let chunk = predicate.chunk - 1; chunk >= 0; chunk--) {
    if (chunks[chunk].parent !== predicate.chunk || fillers.some((each) => each.chunk === chunk)) continue;
    const name = caseOf(chunk);
    if (name === "と")
      fillers = fillers.filter((each) => each.case !== "と" || chunks[each.chunk].ending.includes("と"));
    if (name) fillers.push({ chunk, case: name, probability: 1 });
  }
  return fillers.sort((a, b) => a.chunk - b.chunk);
}

/** An oblique case is the one that the phrase's own particle marks: までに is never から. */
function asWritten(filler: Filler, chunks: Chunk[], predicate: number): Filler[] {
  const { ending, parent, relation } = chunks[filler.chunk];
  const written = writtenCase(ending);
  // The と of 米と麦を joins two nouns.
  if (filler.case === "と" && ending === "と" && relation === "nmod" && parent !== predicate) return [];
  if (filler.chunk > predicate || !written || written === "は" || NOT_OBLIQUE.test(filler.case)) return [filler];
  if (!NOT_OBLIQUE.test(written)) return [{ ...filler, case: written }];
  return parent === predicate ? [] : [filler];
}

/** The network may have given a phrase to its true predicate, where the tree has another. */
function isTaken(scored: Scored, chunk: number): boolean {
  return [...scored.values()].some((fillers) => fillers.some((filler) => filler.chunk === chunk));
}

/** The と of 行くと言う is a case particle, and that of 行くと雨だった is a conjunction. */
export function isQuotation(tree: Tree, { head, last, verbal, relation, ending }: Chunk): boolean {
  if (!/(?:と[はも]?|って|として)$/.test(ending)) return false;
  if (relation === "ccomp") return true;
  for (let index = head + 1; index <= last; index++) {
    const { form, upos } = tree.words[index];
    const closed = tree.openings[index - 1] < 0 && !ending.endsWith("として");
    if (upos === "ADP" && /^(?:と|って)/.test(form)) return verbal || closed;
  }
  return false;
}
