/** The network scores each pair alone, so it may give a phrase both to a clause and to the clause around it. */
import type { Chunk } from "../clauses/chunks.js";
import type { Filler, Scored } from "./decoding.js";
import type { Clauses } from "./encoding.js";
import { isQuotation } from "./marked.js";

/** Unlike a subject or a topic, a phrase with one of these particles is not shared across a quotation. */
const OBLIQUE = /(?:[をにでへ]|に対して?)$/;

/** `scored`, with each such phrase left to one of the two. */
export function untangled({ tree, chunks }: Clauses, scored: Scored): Scored {
  const fillerOf = (predicate: number, chunk: number): Filler | undefined =>
    scored.get(predicate)?.find((each) => each.chunk === chunk);
  const quotes = (chunk: number): boolean => scored.has(chunk) && isQuotation(tree, chunks[chunk]);
  /** 記者団に in 記者団に「増税しない」と語った. */
  const outsideBrackets = (chunk: number, predicate: number): boolean =>
    tree.unclosed({ first: chunks[chunk].last + 1, last: chunks[predicate].head }) > 0;

  function keeps(predicate: number, { chunk, probability }: Filler, own: Filler[]): boolean {
    const { ending, parent } = chunks[chunk];
    if (chunk > predicate) return true;
    // 太郎が in 太郎が書いた本を読んだ.
    if (ending === "が") {
      const inAnother = parent !== predicate && own.some((each) => descends(chunks, parent, each.chunk));
      return !inAnother || (scored.has(parent) && !fillerOf(parent, chunk));
    }
    if (!OBLIQUE.test(ending)) return true;
    if (quotes(predicate)) {
      const outer = fillerOf(chunks[predicate].parent, chunk);
      return !outsideBrackets(chunk, predicate) && probability >= (outer?.probability ?? 0);
    }
    // 米国に in 工場を米国に建てると発表した.
    for (let inner = chunk + 1; inner < predicate; inner++) {
      const rival = chunks[inner].parent === predicate && quotes(inner) ? fillerOf(inner, chunk) : undefined;
      if (rival && rival.probability >= probability && !outsideBrackets(chunk, inner)) return false;
    }
    return true;
  }

  return new Map(
    Array.from(scored, ([predicate, own]) => [predicate, own.filter((each) => keeps(predicate, each, own))]),
  );
}

function descends(chunks: Chunk[], chunk: number, ancestor: number): boolean {
  while (chunk >= 0 && chunk < ancestor) chunk = chunks[chunk].parent;
  return chunk === ancestor;
}

/** The arguments of a quotation that stand before it with a case particle, and so lie inside it. */
export function quotedChunks({ tree, chunks }: Clauses, scored: Scored, chunk: number): number[] {
  const own = scored.get(chunk);
  if (!own || !isQuotation(tree, chunks[chunk])) return [];
  return own.flatMap((each) => (each.chunk < chunk && OBLIQUE.test(chunks[each.chunk].ending) ? [each.chunk] : []));
}
