/** Finds a text, or a pattern of `kugiri search`, in one sentence. */
import type { Document, Span } from "../../src/document/document.js";
import { Fields } from "../../src/search/fields.js";
import { matcherOf } from "../../src/search/matcher.js";
import { readPattern } from "../../src/search/syntax.js";

export interface Mark extends Span {
  /** Of a pattern's match: the node's name, and its word's id. */
  node?: string;
  id?: number;
}

/** The marks of each match in a document of one sentence. */
export type Finder = (document: Document) => Mark[][];

const PATTERN = /^(?:\s|%.*[\r\n])*(?:pattern|without|with|global)\s*[{｛]/;
/** A character with its marks, which normalisation may join. */
const CLUSTER = /.[\p{M}ﾞﾟ]*/gsu;

export function finderOf(query: string): Finder {
  return PATTERN.test(query) ? patternFinder(query) : textFinder(query.trim());
}

function patternFinder(source: string): Finder {
  const pattern = readPattern(source);
  const match = matcherOf(pattern);
  return ({ text, sentences: [sentence] }) =>
    match(new Fields(sentence, text)).map((ids) =>
      pattern.nodes.flatMap((node, index) => {
        // The anchor before the first word has no text to mark.
        const word = sentence.words[ids[index] - 1];
        return word ? [{ start: word.start, end: word.end, id: word.id, node }] : [];
      }),
    );
}

/** Width and case do not count. Lower case alone would depend on a letter's place, as Greek sigma's does. */
function folded(text: string): string {
  return text.normalize("NFKC").toUpperCase();
}

function textFinder(query: string): Finder {
  const sought = folded(query);
  return ({ text }) => {
    if (!folded(text).includes(sought)) return [];
    let whole = "";
    const sources: Span[] = [];
    for (const { 0: cluster, index } of text.matchAll(CLUSTER)) {
      whole += folded(cluster);
      while (sources.length < whole.length) sources.push({ start: index, end: index + cluster.length });
    }
    const matches: Mark[][] = [];
    for (let at = whole.indexOf(sought); at >= 0; at = whole.indexOf(sought, at + sought.length)) {
      matches.push([{ start: sources[at].start, end: sources[at + sought.length - 1].end }]);
    }
    return matches;
  };
}
