/** Turns counts into ranked keywords. */
import { groupBy } from "../encoders/group-by.js";
import type { Counted, Counts, Term } from "./counts.js";
import type { KeywordLanguage } from "./language.js";
import { idf, jaccard, logLikelihood } from "./measures.js";

export interface Keyword {
  /** With `by`: the group of which it is telling. Its counts are that group's. */
  group?: string;
  /** Its commonest spelling in the documents. */
  word: string;
  /** With `pairs`: the word that shares its sentences. */
  partner?: string;
  /** The spelling under which its variants were merged. A pair has none. */
  norm?: string;
  /** How often it occurs. For a pair, in how many sentences. */
  count: number;
  /** How many documents hold it. */
  documents: number;
  score: number;
}

export interface Ranking {
  /** Whether the groups are compared. */
  grouped: boolean;
  top?: number;
  stopWords?: readonly string[];
}

/** Below 0 for an item that is not to be listed. */
type Measure = (item: Counted) => number;

/** Group by group, the best first. Of two with one score, the one that was met first comes first. */
export function rank(counts: Counts, language: KeywordLanguage, { grouped, top, stopWords = [] }: Ranking): Keyword[] {
  const stopped = new Set(stopWords.map((word) => language.fold(word)));
  const isStopped = (term?: Term): boolean =>
    term !== undefined &&
    stopped.size > 0 &&
    (stopped.has(term.norm) || [...term.spellings.keys()].some((written) => stopped.has(language.fold(written))));
  const items = counts.items.filter(({ term, partner }) => !isStopped(term) && !isStopped(partner));
  const plain: Measure = ({ term, partner, count, documents }) =>
    partner
      ? count * jaccard(count, term.sentences, partner.sentences)
      : count * idf(documents, counts.documents) * language.generalIdf(term.norm);
  const measure = grouped ? keyness(items) : plain;
  return [...groupBy(items, ({ group }) => group).values()].flatMap((members) =>
    members
      .map((item) => ({ item, score: measure(item) }))
      .filter(({ score }) => score >= 0)
      .sort((a, b) => b.score - a.score || b.item.count - a.item.count)
      .slice(0, top)
      .map(({ item: { group, term, partner, count, documents }, score }) => ({
        ...(grouped && { group }),
        word: commonestSpelling(term),
        ...(partner ? { partner: commonestSpelling(partner) } : { norm: term.norm }),
        count,
        documents,
        score,
      })),
  );
}

/** Compares an item's share of its group with its share of all the others. Only a greater share is telling. */
function keyness(items: readonly Counted[]): Measure {
  const keyOf = ({ term, partner }: Counted): string => `${term.order} ${partner?.order}`;
  const totals = new Map<string, number>();
  const everywhere = new Map<string, number>();
  let all = 0;
  for (const item of items) {
    totals.set(item.group, (totals.get(item.group) ?? 0) + item.count);
    everywhere.set(keyOf(item), (everywhere.get(keyOf(item)) ?? 0) + item.count);
    all += item.count;
  }
  return (item) => {
    const { count, group } = item;
    const total = totals.get(group) as number;
    const [otherCount, otherTotal] = [(everywhere.get(keyOf(item)) as number) - count, all - total];
    if (otherTotal > 0 && count * otherTotal <= otherCount * total) return -1;
    return logLikelihood(count, total, otherCount, otherTotal);
  };
}

function commonestSpelling({ spellings }: Term): string {
  return [...spellings].reduce((best, each) => (each[1] > best[1] ? each : best))[0];
}
