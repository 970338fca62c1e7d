import type { Bunsetsu, Document, Sentence, Word } from "../document/document.js";
import { KugiriError } from "../document/errors.js";
import { tagsOfSpans } from "./labelled-spans/tags.js";
import { mecabLine } from "./mecab.js";

const FUNCTION_RELATION = /^(aux|case|cop|fixed|mark)\b/;

/**
 * A document parsed with `add: ["bunsetsu"]`, as the lattice of `cabocha -f1`. Its words are MeCab's lines. With entities,
 * each has an IOB2 tag in a third column, as with `cabocha -n1`.
 */
export function toCabocha({ sentences }: Document): string {
  return sentences.map(writeSentence).join("") || "EOS\n";
}

function writeSentence({ words, bunsetsu = [], entities }: Sentence): string {
  if (words.length > 0 && bunsetsu.length === 0) {
    throw new KugiriError("no-layer", 'The CaboCha format needs bunsetsu. Parse with add: ["bunsetsu"].');
  }
  const links = rightwardLinks(bunsetsu.map(({ head }) => head));
  const tags = entities && tagsOfSpans(words, entities);
  const rows = words.map((word, index) =>
    tags ? `${mecabLine(word).slice(0, -1)}\t${tags[index] ?? "O"}\n` : mecabLine(word),
  );
  let lattice = "";
  let next = 0;
  bunsetsu.forEach(({ end, head }, index) => {
    const first = next;
    while (next < words.length && words[next].start < end) next++;
    const members = words.slice(first, next);
    const content = contentPosition(members, words, bunsetsu[head]);
    const functional = members.findLastIndex(({ deprel = "" }) => FUNCTION_RELATION.test(deprel));
    lattice += `* ${index} ${links[index]}D ${content}/${Math.max(content, functional)} 0.000000\n`;
    lattice += rows.slice(first, next).join("");
  });
  return `${lattice}EOS\n`;
}

/** The place of the word that links a bunsetsu to `target` in the tree of words, or of the root. */
function contentPosition(members: Word[], words: Word[], target: Bunsetsu | undefined): number {
  const links = ({ head }: Word): boolean =>
    head && target ? words[head - 1].start >= target.start && words[head - 1].end <= target.end : !head;
  const position = members.findLastIndex((word) => links(word) && word.deprel !== "punct");
  return Math.max(0, position);
}

/**
 * A tree of bunsetsu as CaboCha's readers assume it: each link points rightwards, none cross, and the last is the root.
 * UD heads a list or a fixed phrase by its first part. Here the parts form a chain, and the last takes the outward link.
 */
export function rightwardLinks(heads: readonly number[]): number[] {
  const wanted = heads.map(() => -1);
  /** The end of the chain that begins at each bunsetsu. */
  const last = heads.map((_, index) => index);
  const onTheRight: number[][] = heads.map(() => []);
  for (const [index, head] of heads.entries()) if (head >= 0 && head < index) onTheRight[head].push(index);
  for (let index = heads.length - 1; index >= 0; index--) {
    for (const dependent of onTheRight[index]) {
      wanted[last[index]] = last[dependent];
      last[index] = last[dependent];
    }
    if (heads[index] > index) wanted[last[index]] = heads[index];
  }
  /** The bunsetsu that the next link can reach with no crossing, the nearest last. */
  const reachable: number[] = [];
  const links = heads.map(() => -1);
  for (let index = heads.length - 1; index >= 0; index--) {
    while (reachable.length > 1 && reachable[reachable.length - 1] < wanted[index]) reachable.pop();
    links[index] = reachable.at(-1) ?? -1;
    reachable.push(index);
  }
  return links;
}
