/** Words with the shape of a predicate that are only a part of a noun. */
import { type Chunk, isAdjectival } from "./chunks.js";
import { conjugates } from "./citations.js";
import type { Tree } from "./tree.js";

/**
 * Whether the chunk at `index` is the front of a name or a term, as 公正 and 読み取り are in 公正取引委員会 and 読み取り装置. An
 * adjective before one common noun, as in 巨大企業, is not: it describes that noun as it would with な.
 * `findPredicates` keeps all of these, because saved networks were trained with them among their features.
 */
export function isInCompound(tree: Tree, chunks: Chunk[], index: number): boolean {
  const { words } = tree;
  const { first, head, last, ending, marked, parent } = chunks[index];
  const goesOn = (at: number): boolean =>
    at < words.length &&
    words[at].start === words[at - 1].end &&
    (/^(?:NOUN|PROPN)$/.test(words[at].upos ?? "") || isAdjectival(tree, at));
  if (marked || (ending && ending !== "的") || parent <= index || !goesOn(last + 1)) return false;
  const { upos, xpos, form } = words[head];
  if (conjugates(words[head])) {
    // A verb's stem may also end a clause, as in 本を読み感想を書く.
    return upos === "VERB" && form !== tree.lemma(head) && !chunks.some((each) => each.parent === index);
  }
  if (xpos === "連体詞" || form === "同じ") return false;
  const isName = words.slice(first, last + 2).some((word) => word.upos === "PROPN");
  const next = words[last + 1];
  return isName || goesOn(last + 2) || next.form.length === 1 || next.xpos?.startsWith("接尾辞") === true;
}
