/** The phrase that an argument's chunk heads. */
import type { WordRange } from "../../../document/word-ranges.js";
import type { Chunk } from "./chunks.js";
import type { Tree } from "./tree.js";

/**
 * The words of each of the `args` of the chunk `predicate`: its chunk and those before it that descend from it. None
 * takes in the predicate or another argument. A noun after the predicate, as after a relative clause, goes without its
 * particles, which belong to another clause. `holds` gives the chunks that an argument has besides those that the tree gives it.
 */
export function argumentRanges(
  tree: Tree,
  chunks: Chunk[],
  predicate: number,
  args: number[],
  holds: (arg: number) => number[] = () => [],
): WordRange[] {
  const above = new Set<number>();
  for (let at = predicate; at >= 0; at = chunks[at].parent) above.add(at);
  const isFree = (at: number): boolean => at >= 0 && !above.has(at) && !args.includes(at);

  return args.map((index) => {
    const chunk = chunks[index];
    const outer = index > predicate && chunk.parent !== predicate;
    const belongs = (at: number): boolean =>
      chunks[at].parent > at && chunks[at].parent <= index && !(outer && tree.words[chunks[at].head].upos === "VERB");
    let start = index;
    const held = Math.min(index, ...holds(index));
    while (isFree(start - 1) && (start > held || belongs(start - 1))) start--;
    const closed = tree.openings[chunk.head + 1] < 0;
    const last = outer ? chunk.head + Number(closed) : chunk.last;
    // A quotation runs from its opening bracket, wherever the tree puts its first clauses.
    let open = tree.unclosed({ first: chunks[start].first, last });
    let opening = start;
    while (open < 0 && isFree(opening - 1)) open += tree.unclosed(chunks[--opening]);
    return tree.trimmed({ first: chunks[open >= 0 ? opening : start].first, last });
  });
}
