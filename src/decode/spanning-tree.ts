import { integers } from "../memory/slab.js";
import { findCycle } from "./cycle.js";

type ArcScores = Float32Array | Float64Array;

/**
 * The highest-scoring dependency tree with exactly one root (Chu-Liu-Edmonds, in Tarjan's form for dense graphs).
 *
 * `scores` is [size dependents, size + 1 heads], with head 0 the root; it is left unchanged and self-arcs are ignored.
 * An arc of -Infinity is taken only when no tree can do without. Returns each word's head, counted from 1. O(size²).
 */
export function bestTree(scores: ArcScores, size: number): Int32Array {
  const heads = greedyHeads(scores, size);
  return size === 0 || isTree(heads) ? heads : expand(contract(scores, size), size);
}

function greedyHeads(scores: ArcScores, size: number): Int32Array {
  const heads = integers(size);
  for (let word = 0; word < size; word++) {
    const row = word * (size + 1);
    let best = scores[row];
    for (let head = 1; head <= size; head++) {
      if (scores[row + head] > best && head !== word + 1) {
        best = scores[row + head];
        heads[word] = head;
      }
    }
  }
  return heads;
}

function isTree(heads: Int32Array): boolean {
  return heads.indexOf(0) === heads.lastIndexOf(0) && !findCycle(heads);
}

/** The first `size` nodes are the words; each later node is a cycle of earlier ones, and the last holds all. */
interface Hierarchy {
  parents: Int32Array;
  /** The arc that each node chose, as an index into the scores. */
  entries: Int32Array;
}

/**
 * Merges cycles of best incoming arcs until one node is left, which alone takes an arc from the root. Putting the root
 * off like this equals an infinite cost on each of its arcs, so the result is the best tree among those with one.
 */
function contract(scores: ArcScores, size: number): Hierarchy {
  const width = size + 1;
  // A node lives in the row and column of one of its words, its slot. Slots count from 1, as heads do.
  const weights = finiteCopy(scores, size);
  const arcs = integers(weights.length);
  for (let cell = 0; cell < arcs.length; cell++) arcs[cell] = cell;
  const nodes = integers(width);
  for (let slot = 1; slot <= size; slot++) nodes[slot] = slot - 1;
  const merged = integers(width);
  const onPath = integers(width);
  const parents = integers(2 * size);
  const entries = integers(2 * size);
  const path = [1];
  onPath[1] = 1;
  let nodeCount = size;

  const keepBetter = (kept: number, other: number): void => {
    if (weights[other] <= weights[kept]) return;
    weights[kept] = weights[other];
    arcs[kept] = arcs[other];
  };

  for (;;) {
    const slot = path[path.length - 1];
    const row = (slot - 1) * width;
    let source = 0;
    for (let head = 1; head <= size; head++) {
      if (head === slot || merged[head]) continue;
      if (source === 0 || weights[row + head] > weights[row + source]) source = head;
    }
    entries[nodes[slot]] = arcs[row + source];
    if (source === 0) return { parents, entries: entries.subarray(0, nodeCount) };

    // From here on, an arc into this node is worth what it gains over the one it would replace.
    const chosen = weights[row + source];
    for (let head = 0; head <= size; head++) weights[row + head] -= chosen;
    if (!onPath[source]) {
      onPath[source] = 1;
      path.push(source);
      continue;
    }
    for (const member of path.splice(path.lastIndexOf(source) + 1)) {
      merged[member] = 1;
      parents[nodes[member]] = nodeCount;
      for (let other = 0; other <= size; other++) {
        if (merged[other]) continue;
        keepBetter((source - 1) * width + other, (member - 1) * width + other);
        if (other > 0) keepBetter((other - 1) * width + source, (other - 1) * width + member);
      }
    }
    parents[nodes[source]] = nodeCount;
    nodes[source] = nodeCount++;
  }
}

/** The scores, with forbidden arcs at a finite value so low that no choice of the other arcs makes up for one. */
function finiteCopy(scores: ArcScores, size: number): Float64Array {
  const weights = new Float64Array(scores.subarray(0, size * (size + 1)));
  let largest = 1;
  for (let cell = 0; cell < weights.length; cell++) {
    const magnitude = Math.abs(weights[cell]);
    if (magnitude > largest && magnitude < Infinity) largest = magnitude;
  }
  const bound = 2 * (size + 1) * largest;
  for (let cell = 0; cell < weights.length; cell++) {
    if (!Number.isFinite(weights[cell])) weights[cell] = weights[cell] > 0 ? bound : -bound;
  }
  return weights;
}

/** Opens the cycles from the outside in. An arc into a cycle replaces the arcs of the nodes that hold its dependent. */
function expand({ parents, entries }: Hierarchy, size: number): Int32Array {
  const heads = integers(size);
  const replaced = integers(entries.length);
  for (let node = entries.length - 1; node >= 0; node--) {
    if (replaced[node]) continue;
    const word = Math.floor(entries[node] / (size + 1));
    heads[word] = entries[node] % (size + 1);
    for (let inner = word; inner !== node; inner = parents[inner]) replaced[inner] = 1;
  }
  return heads;
}
