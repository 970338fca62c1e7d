/** The measures by which keywords are ranked. */

/** The smoothed inverse document frequency, as scikit-learn has it. It is 1 for a term that all documents hold. */
export function idf(holding: number, documents: number): number {
  return 1 + Math.log((1 + documents) / (1 + holding));
}

/**
 * The log-likelihood ratio G² (Dunning 1993) of `count` hits in `total` tries against `otherCount` in `otherTotal`,
 * over all four cells of their table.
 */
export function logLikelihood(count: number, total: number, otherCount: number, otherTotal: number): number {
  const all = total + otherTotal;
  const hits = count + otherCount;
  const cell = (observed: number, row: number, column: number): number =>
    observed && observed * Math.log((observed * all) / (row * column));
  const ofGroup = (found: number, tries: number): number =>
    cell(found, tries, hits) + cell(tries - found, tries, all - hits);
  return Math.max(0, 2 * (ofGroup(count, total) + ofGroup(otherCount, otherTotal)));
}

/** The Jaccard index of two sets of these sizes that share `both` members. */
export function jaccard(both: number, one: number, other: number): number {
  return both / (one + other - both);
}
