import { listStarts } from "./sections.js";

/** A trie over UTF-16 code units. Nodes are numbered breadth first, so a node's children are consecutive and sorted. */
export interface TrieArrays {
  labels: Uint16Array;
  childCounts: Uint16Array;
}

export const ROOT = 0;
export const NO_NODE = -1;

/** Also returns the string that leads to each node. */
export function packTrie(keys: Iterable<string>): TrieArrays & { prefixes: string[] } {
  const childCounts = new Map<string, number>([["", 0]]);
  for (const key of keys) {
    for (let length = 1; length <= key.length; length++) {
      const prefix = key.slice(0, length);
      if (childCounts.has(prefix)) continue;
      const parent = key.slice(0, length - 1);
      childCounts.set(prefix, 0);
      childCounts.set(parent, (childCounts.get(parent) ?? 0) + 1);
    }
  }
  const prefixes = [...childCounts.keys()].sort((a, b) => a.length - b.length || (a < b ? -1 : 1));
  return {
    prefixes,
    labels: Uint16Array.from(prefixes, (prefix) => prefix.charCodeAt(prefix.length - 1)),
    childCounts: Uint16Array.from(prefixes, (prefix) => childCounts.get(prefix) ?? 0),
  };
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

  child(node: number, code: number): number {
    if (node === ROOT) return this.rootChildren[code];
    let low = this.firstChild[node];
    let high = this.firstChild[node + 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      const label = this.labels[middle];
      if (label === code) return middle;
      if (label < code) low = middle + 1;
      else high = middle;
    }
    return NO_NODE;
  }

  find(key: string): number {
    let node = ROOT;
    for (let index = 0; index < key.length && node !== NO_NODE; index++) node = this.child(node, key.charCodeAt(index));
    return node;
  }
}
