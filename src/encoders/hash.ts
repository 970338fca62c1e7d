import { memoizeKeys } from "../memory/memoize.js";

/** FNV-1a over UTF-16 units. Saved models depend on every bit of this file's results. */
export function hashText(text: string, hash = 0x811c9dc5, start = 0, end = text.length): number {
  for (let index = start; index < end; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash;
}

export const keyHash = memoizeKeys((key) => hashText(key.toLowerCase()));

/** Joins two hashes, in order, and spreads the result over all 32 bits. */
export function mix(first: number, second: number): number {
  let hash = Math.imul(first, 0x9e3779b1) ^ second;
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (hash ^ (hash >>> 16)) >>> 0;
}

/** The row for a result of `mix`. Without the conversions, the engine would divide in floating point. */
export function rowOfHash(hash: number, rows: number): number {
  return ((hash >>> 0) % (rows >>> 0)) | 0;
}

/** Repeatable numbers in [0, 1). */
export function seededRandom(seed: number): () => number {
  let count = 0;
  return () => mix(mix(seed, 1), count++) / 2 ** 32;
}

/** Puts `items` in random order, in place. */
export function shuffle<Item>(items: Item[], random: () => number): Item[] {
  for (let last = items.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [items[last], items[other]] = [items[other], items[last]];
  }
  return items;
}
