import { listStarts } from "./sections.js";

/** A trie over UTF-16 code units. Nodes are numbered breadth first, so a node's children are consecutive and sorted. */
export interface TrieArrays {
  labels: Uint16Array;
  childCounts: Uint16Array;
}

export const ROOT = 0;
export const NO_NODE = -1;
export const NO_KEY = -1;

export interface PackedTrie extends TrieArrays {
  /** For each node, the index of the last key that ends there, or `NO_KEY`. */
  keyAt: Int32Array;
}

export function packTrie(keys: readonly string[]): PackedTrie {
  const order = keys.map((_, index) => index).sort((a, b) => (keys[a] < keys[b] ? -1 : Number(keys[a] > keys[b])));
  const capacity = keys.reduce((sum, key) => sum + key.length, 1);
  const labels = new Uint16Array(capacity);
  const childCounts = new Uint16Array(capacity);
  const keyAt = new Int32Array(capacity).fill(NO_KEY);
  // The keys under a node are a range of `order`, and share their first `depths[node]` code units.
  const [lows, highs, depths] = [new Int32Array(capacity), new Int32Array(capacity), new Int32Array(capacity)];
  highs[ROOT] = keys.length;
  let size = 1;
  for (let node = ROOT; node < size; node++) {
    const depth = depths[node];
    for (let at = lows[node]; at < highs[node]; at++) {
      const key = keys[order[at]];
      if (key.length === depth) {
        keyAt[node] = order[at];
        continue;
      }
      if (!childCounts[node] || labels[size - 1] !== key.charCodeAt(depth)) {
        labels[size] = key.charCodeAt(depth);
        lows[size] = at;
        depths[size++] = depth + 1;
        childCounts[node]++;
      }
      highs[size - 1] = at + 1;
    }
  }
  return { labels: labels.slice(0, size), childCounts: childCounts.slice(0, size), keyAt: keyAt.slice(0, size) };
}

export class Trie {
  private readonly labels: Uint16Array;
  private readonly firstChild: Int32Array;
  /** The root has thousands of children and is asked at every character, so it gets a direct table. */
  private readonly rootChildren = new Int32Array(0x10000).fill(NO_NODE);

  constructor({ labels, childCounts }: TrieArrays) {
    this.labels = labels;
    this.firstChild = listStarts(childCounts, 1);
    for (let node = 1; node <= childCounts[ROOT]; node++) this.rootChildren[labels[node]] = node;
  }

  get size(): number {
    return this.labels.length;
  }

  isLeaf(node: number): boolean {
    return this.firstChild[node] === this.firstChild[node + 1];
  }

  child(node: number, code: number): number {
    if (node === ROOT) return this.rootChildren[code];
    const { labels } = this;
    let low = this.firstChild[node];
    let size = this.firstChild[node + 1] - low;
    if (size === 0) return NO_NODE;
    // A binary search with a mask in place of a branch, which the processor could not predict.
    for (let half = size >> 1; half > 0; size -= half, half = size >> 1) {
      low += half & ((labels[low + half] - code - 1) >> 31);
    }
    return labels[low] === code ? low : NO_NODE;
  }

  /** The node that `text` leads to from `node`, which may be `NO_NODE`. */
  follow(node: number, text: string): number {
    let reached = node;
    for (let at = 0; at < text.length && reached !== NO_NODE; at++) reached = this.child(reached, text.charCodeAt(at));
    return reached;
  }

  find(key: string): number {
    return this.follow(ROOT, key);
  }
}

/** Words that are matched with no regard to their neighbours. Each array has a value for each node, 0 if no word ends there. */
export interface WordTable {
  trie: Trie;
  classes: Uint8Array | Uint16Array;
  /** About minus the logarithm of the word's frequency. */
  costs: Uint8Array;
  /** The word's row in a table of vectors, or any other id that says more than its class. */
  vectorRows: Uint16Array | Uint32Array;
  /** In units. */
  longest: number;
}
