/** The words `first` to `last`, both included. */
export type WordSpan = [first: number, last: number];

/**
 * The highest-scoring tree over `length` words in which a node may have any number of children: CKY, with no
 * binarising. A tree's score is the sum over its spans of `scores`, which is [first, last] and is left unchanged.
 * Returns the spans of two or more words, the whole sentence included, with each parent before its children.
 *
 * Only a span that scores above zero can improve a tree, so with p of them this takes O(n² + np) time, O(n³) at
 * worst, and O(n²) memory.
 */
export function bestSpans(scores: Float32Array, length: number): WordSpan[] {
  // Both are [last, first]: the best score of any spans strictly within those words, and where its last child starts.
  const within = new Float64Array(length * length);
  const splits = new Int32Array(length * length);
  // As `within`, but with the span itself when that scores above zero.
  const best = new Float64Array(length * length);
  for (let last = 1; last < length; last++) {
    const here = last * length;
    within.set(best.subarray(here - length, here - length + last), here);
    splits.fill(last, here, here + last);
    for (let split = last - 1; split >= 0; split--) {
      const own = scores[split * length + last];
      const child = within[here + split] + Math.max(own, 0);
      best[here + split] = child;
      if (own <= 0) continue;
      for (let first = 0, before = (split - 1) * length; first < split; first++) {
        const total = best[before + first] + child;
        if (total <= within[here + first]) continue;
        within[here + first] = total;
        splits[here + first] = split;
      }
    }
  }

  const spans: WordSpan[] = [];
  const pending: WordSpan[] = [[0, length - 1]];
  for (let span = pending.pop(); span; span = pending.pop()) {
    const [first, last] = span;
    if (first >= last) continue;
    if (!spans.length || scores[first * length + last] > 0) spans.push(span);
    const split = splits[last * length + first];
    pending.push([split, last], [first, split - 1]);
  }
  return spans;
}
