/** Learns which labels are worth scoring for each key. */
import { IGNORED } from "../../encoders/backbone.js";
import type { Candidates, Pupil } from "../../linear/choice-learner.js";
import { Classifier, keyOf, slotOf } from "../../linear/classifier.js";

/** How often each label was seen. */
type Tally = Map<number, number>;

function add(tallies: Map<number, Tally>, key: number, label: number): void {
  const tally = tallies.get(key);
  if (tally) tally.set(label, (tally.get(label) ?? 0) + 1);
  else tallies.set(key, new Map([[label, 1]]));
}

const sum = (tally: Tally): number => [...tally.values()].reduce((total, count) => total + count, 0);

/** Counts the labels of each key, and chooses nothing. */
export class CandidateCounter extends Classifier implements Pupil {
  gold: number[] = [];
  private readonly byKey = new Map<number, Tally>();
  private readonly byFallback = new Map<number, Tally>();
  private readonly overall = new Map<number, Tally>();

  constructor(private readonly limits: { minCount: number; minShare: number }) {
    super({ slots: new Uint32Array(2), lists: Uint16Array.of(1, 0), weights: new Int8Array(3) }, 1);
  }

  override candidates(key: number, fallback: number, item: number): number {
    const label = this.gold[item];
    if (label === IGNORED) return 0;
    const tally = this.byKey.get(keyOf(key));
    // A fallback serves rare keys, so it learns only from the first times that a key is seen.
    if (!tally || (tally.get(label) ?? 0) < this.limits.minCount) {
      add(this.byFallback, keyOf(fallback), label);
      add(this.overall, 0, label);
    }
    add(this.byKey, keyOf(key), label);
    return 0;
  }

  /** Each list has the commonest label first. The lists of a `parent` stay, and gain the labels that were counted. */
  pack(parent?: Candidates): Candidates {
    const { minCount, minShare } = this.limits;
    function labelsOf(tally: Tally = new Map()): number[] {
      const least = minShare * sum(tally);
      const ranked = [...tally].sort((a, b) => b[1] - a[1] || a[0] - b[0]);
      return ranked.filter(([, count], place) => place === 0 || count >= least).map(([label]) => label);
    }
    const byKey = new Map<number, number[]>();
    for (let slot = 0; parent && slot < parent.slots.length; slot += 2) {
      if (parent.slots[slot]) byKey.set(parent.slots[slot], listAt(parent, parent.slots[slot + 1]));
    }
    for (const [key, tally] of [...this.byKey, ...this.byFallback]) {
      const inherited = byKey.get(key);
      if (inherited || sum(tally) >= minCount) byKey.set(key, [...(inherited ?? []), ...labelsOf(tally)]);
    }

    const lists: number[] = [];
    const offsets = new Map<string, number>();
    function offsetOf(labels: number[]): number {
      const [first = 0, ...others] = new Set(labels);
      const list = [others.length + 1, first, ...others.sort((a, b) => a - b)];
      if (!offsets.has(`${list}`)) offsets.set(`${list}`, lists.push(...list) - list.length);
      return offsets.get(`${list}`) as number;
    }
    offsetOf([...(parent ? listAt(parent, 0) : []), ...labelsOf(this.overall.get(0))]);
    const slots = new Uint32Array(2 << Math.ceil(Math.log2(1.5 * byKey.size + 1)));
    for (const [key, labels] of byKey) slots.set([key, offsetOf(labels)], slotOf(slots, key));
    return { slots, lists: Uint16Array.from(lists) };
  }
}

function listAt({ lists }: Candidates, offset: number): number[] {
  return Array.from(lists.subarray(offset + 1, offset + 1 + lists[offset]));
}
