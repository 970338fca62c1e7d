/** How alike words are, by their vectors. */

/** Each vector has length 1, or is zero for a word of which nothing is known. */
export interface Meanings {
  ofWord(word: string): Float32Array;
  /** What the word's kanji mean in all the words that they spell. */
  ofKanji(word: string): Float32Array;
}

/** The vectors have an even length. With two sums, one addition need not wait for the last. */
export function dot(a: Float32Array, b: Float32Array): number {
  let even = 0;
  let odd = 0;
  for (let index = 0, end = Math.min(a.length, b.length); index < end; index += 2) {
    even += a[index] * b[index];
    odd += a[index + 1] * b[index + 1];
  }
  return even + odd;
}

/** The sum of the `vectors`, scaled to length 1. */
export function centre(vectors: readonly ArrayLike<number>[]): Float32Array {
  const sum = new Float32Array(vectors[0]?.length ?? 0);
  for (const vector of vectors) for (let index = 0; index < sum.length; index++) sum[index] += vector[index];
  const length = Math.sqrt(dot(sum, sum)) || 1;
  for (let index = 0; index < sum.length; index++) sum[index] /= length;
  return sum;
}

/** Adds `weight` to the total of `key`. */
export function vote(votes: Map<string, number>, key: string, weight: number): void {
  votes.set(key, (votes.get(key) ?? 0) + weight);
}

/** The keys, most votes first. */
export function ranked(votes: Map<string, number>): string[] {
  return [...votes].sort((a, b) => b[1] - a[1]).map(([key]) => key);
}
