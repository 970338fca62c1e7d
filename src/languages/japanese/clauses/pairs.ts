/** What the network is told of each chunk, and of each pair of a predicate and a chunk that may be its argument. */
import { hashText, mix } from "../../../encoders/hash.js";
import { memoize } from "../../../memory/memoize.js";
import type { Chunk } from "./chunks.js";
import type { FoundPredicate } from "./predicates.js";
import type { Tree } from "./tree.js";

/** Saved models depend on every bit of these features. */
export const CHUNK_FEATURES = 10;
export const PAIR_FEATURES = 12;
/** An argument is looked for this many chunks to either side of its predicate. */
const REACH = 48;

const NO_ARGUMENT = new Set<string | undefined>(["PUNCT", "CCONJ", "DET", "INTJ"]);
/** A verb or adjective is an argument only as a noun, a quotation, a question or a result: 走るのが, 大きく(なる). */
const COMPLEMENT = /(?:の[がをはもで]?|(?:[とかく]|(?<!の)に)[はもがを]?|まで|より|って)$/;
const LONGEST_PATH = 4;
const DISTANCES = [0, 1, 2, 3, 4, 5, 5, 6, 6, 6, 7, 7, 7, 7, 7];
const tagHash = memoize((tag) => hashText(tag));
const PARTICLES = ["が", "を", "に", "は", "も", "と", "で", "によって"];

/** A predicate, with the cases that a dictionary gives it as a number. */
export interface ValentPredicate {
  predicate: FoundPredicate;
  valency: number;
}

export interface Features {
  /** `CHUNK_FEATURES` hashes for each chunk. */
  chunks: number[];
  /** For each pair: the predicate's chunk, the other chunk, and `PAIR_FEATURES` hashes. */
  pairs: number[];
}

/** What the features of one chunk are made from, hashed. */
interface Traits {
  lemma: number;
  /** A noun's particles, or the end of a predicate. */
  marker: number;
  /** The marker with the relation. */
  link: number;
  relation: number;
  /** The kind and voice of a predicate, or else the word's tag. */
  kind: number;
  /** A bit for each of `PARTICLES` that one of its dependents has. */
  filled: number;
  /** Whether it may be an argument. */
  candidate: boolean;
  /** How many topics, subjects, predicates and commas stand before it, and how many brackets are open at its head. */
  topics: number;
  subjects: number;
  predicates: number;
  commas: number;
  brackets: number;
}

/** `predicateAt` has the predicates by their chunks. The pairs of each stand together. */
export function featuresOf(tree: Tree, chunks: Chunk[], predicateAt: Map<number, ValentPredicate>): Features {
  const traits = traitsOf(tree, chunks, predicateAt);
  const features: Features = { chunks: [], pairs: [] };
  for (const [index, { head, ending, marked, parent }] of chunks.entries()) {
    const { lemma, marker, relation, kind, filled } = traits[index];
    const { xpos = "", form } = tree.words[head];
    const place = mix(Math.sign(parent - index) * distanceBucket(parent - index), Number(marked));
    const valency = predicateAt.get(index)?.valency ?? -1;

    features.chunks.push(lemma, marker, relation, kind, filled, place, valency);
    features.chunks.push(tagHash(xpos), form.charCodeAt(form.length - 1), hashText(ending.slice(0, 6)));
  }
  for (const predicate of predicateAt.values()) addPairs(features.pairs, chunks, traits, predicate);
  return features;
}

function distanceBucket(distance: number): number {
  return DISTANCES[Math.abs(distance)] ?? 8;
}

function traitsOf(tree: Tree, chunks: Chunk[], predicateAt: Map<number, ValentPredicate>): Traits[] {
  const traits: Traits[] = [];
  let [topics, subjects, predicates, commas, brackets] = [0, 0, 0, 0, 0];
  for (const [index, chunk] of chunks.entries()) {
    const { head, ending } = chunk;
    const { upos = "", form } = tree.words[head];
    const predicate = predicateAt.get(index)?.predicate;
    const marker = hashText(predicate ? `>${ending.slice(-2) || form.slice(-1)}` : ending.slice(-5));
    const relation = hashText(chunk.relation);
    const kind = hashText(predicate ? predicate.kind + predicate.voice : upos);
    const lemma = hashText(tree.lemma(head));
    brackets += tree.unclosed({ first: chunk.first, last: head });
    const link = mix(relation, marker);
    const candidate = predicate && predicate.kind !== "noun" ? COMPLEMENT.test(ending || form) : !NO_ARGUMENT.has(upos);
    traits.push({
      lemma,
      marker,
      link,
      relation,
      kind,
      filled: 0,
      candidate,
      topics,
      subjects,
      predicates,
      commas,
      brackets,
    });
    brackets += tree.unclosed({ first: head + 1, last: chunk.last });
    topics += Number(ending === "は" || ending === "とは");
    subjects += Number(ending === "が");
    predicates += Number(predicate !== undefined);
    commas += Number(chunk.marked);
  }
  for (const { parent, ending } of chunks) {
    const particle = PARTICLES.indexOf(ending);
    if (parent >= 0 && particle >= 0) traits[parent].filled |= 1 << particle;
  }
  return traits;
}

/** The way from a predicate up to one of its ancestors. */
interface Ascent {
  steps: number;
  relations: number;
  links: number;
  /** Whether a predicate on the way, or at its end, has a subject or a topic, or an object. */
  filled: number;
}

function addPairs(
  pairs: number[],
  chunks: Chunk[],
  traits: Traits[],
  { predicate: { chunk: own }, valency }: ValentPredicate,
): void {
  const ascents = new Map<number, Ascent>();
  for (let at = own, steps = 0, relations = 0, links = 0, filled = 0; at >= 0; at = chunks[at].parent, steps++) {
    ascents.set(at, { steps, relations, links, filled });
    if (steps) filled |= traits[at].filled & 0b1011;
    if (steps < LONGEST_PATH) relations = mix(relations, traits[at].relation);
    if (steps < 2) links = mix(links, traits[at].link);
  }
  const predicate = traits[own];
  for (let index = Math.max(0, own - REACH); index < chunks.length && index <= own + REACH; index++) {
    if (index === own || !traits[index].candidate) continue;
    let [top, steps, relations] = [index, 0, 0];
    for (; !ascents.has(top); top = chunks[top].parent) {
      if (steps++ < LONGEST_PATH) relations = mix(relations, traits[top].relation);
    }
    const ascent = ascents.get(top) as Ascent;
    const candidate = traits[index];
    const side = index < own ? 0 : 1;
    const path = side + 2 * Math.min(steps, LONGEST_PATH) + 16 * Math.min(ascent.steps, LONGEST_PATH);
    const nearness = side + 2 * Math.min(steps + ascent.steps, 2);
    const between = (count: "topics" | "subjects" | "predicates" | "commas"): number =>
      Math.min(3, Math.abs(candidate[count] - predicate[count]));
    const marked = mix(candidate.marker, nearness);
    pairs.push(
      own,
      index,
      side + 2 * distanceBucket(index - own),
      path,
      mix(mix(relations, side), ascent.relations),
      mix(candidate.link, path),
      mix(ascent.links, Math.min(steps, 2) + 4 * side),
      mix(marked, predicate.kind),
      mix(mix(marked, predicate.filled & 0b1111), valency),
      mix(path, ascent.filled),
      mix(traits[top].kind, traits[top].filled + 256 * nearness),
      side + 2 * between("topics") + 8 * between("subjects") + 32 * Math.sign(candidate.brackets - predicate.brackets),
      side + 2 * between("predicates") + 8 * between("commas"),
      steps + ascent.steps === 1 ? mix(predicate.lemma, side ? 0 : candidate.marker) : 0,
    );
  }
}
