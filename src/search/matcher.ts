/** Finds a pattern in a sentence by backtracking. Words go by their ids, and 0 is the anchor. */
import type { Fields } from "./fields.js";
import { MAX_MATCHES, MAX_STEPS, overLimit } from "./limits.js";
import type { Constraint, Pattern, ValueTest } from "./pattern.js";
import { type Plan, planOf, type Step } from "./plan.js";

const ADVICE = "Join its nodes with edges, or give them tests.";

/**
 * Gives, for a sentence, every way to give each of `pattern.nodes` a different word such that all constraints hold and
 * no `without` can be added with further words. A match is a list of ids, and the matches are sorted.
 */
export function matcherOf(pattern: Pattern): (fields: Fields) => number[][] {
  const main = planOf(pattern);
  const withouts = pattern.withouts.map((block) => planOf(block, pattern.nodes));
  return (fields) => {
    const matches: number[][] = [];
    if (fields.sentence.words.length === 0) return matches;
    const assignment = new Assignment(fields);
    assignment.extend(main, () => {
      if (withouts.some((plan) => assignment.extend(plan, () => true))) return false;
      matches.push(pattern.nodes.map((node) => assignment.idOf(node)));
      if (matches.length > MAX_MATCHES) throw overLimit(MAX_MATCHES, "matches", ADVICE);
      return false;
    });
    return matches.sort(byIds);
  };
}

function byIds(one: number[], other: number[]): number {
  const index = one.findIndex((id, at) => id !== other[at]);
  return one[index] - other[index];
}

/** The words that nodes have been given so far, in one sentence. */
class Assignment {
  private readonly ids = new Map<string, number>();
  private readonly taken: boolean[];
  /** -1 for a word with no head. */
  private readonly heads: number[];
  private readonly all: number[];
  private dependents?: number[][];
  /** What each test said of each word, so that no regular expression runs twice on one. */
  private readonly verdicts = new Map<ValueTest, (boolean | undefined)[]>();
  private steps = 0;

  constructor(private readonly fields: Fields) {
    this.heads = [-1].concat(fields.sentence.words.map(({ head = -1 }) => head));
    this.all = this.heads.map((_, id) => id);
    this.taken = this.heads.map(() => false);
  }

  idOf(node: string): number {
    return this.ids.get(node) as number;
  }

  /** Calls `isEnough` for each way to carry out the plan, until it returns true. Returns whether it did. */
  extend(plan: Plan, isEnough: () => boolean): boolean {
    return this.allHold(plan.constraints) && this.assign(plan.steps, 0, isEnough);
  }

  private assign(steps: Step[], depth: number, isEnough: () => boolean): boolean {
    if (depth === steps.length) return isEnough();
    const step = steps[depth];
    for (const id of this.candidates(step)) {
      this.spend(1);
      if (id < 0 || id >= this.taken.length || this.taken[id]) continue;
      this.ids.set(step.node, id);
      if (!this.allHold(step.constraints)) continue;
      this.taken[id] = true;
      const enough = this.assign(steps, depth + 1, isEnough);
      this.taken[id] = false;
      if (enough) return true;
    }
    return false;
  }

  private candidates({ route, from }: Step): number[] {
    if (route === "anywhere") return this.all;
    const id = this.idOf(from);
    if (route === "dependents") return this.dependentsOf(id);
    if (route === "head") return [this.heads[id]];
    return [route === "next" ? id + 1 : id - 1];
  }

  private allHold(constraints: Constraint[]): boolean {
    for (const constraint of constraints) {
      this.spend(1);
      if (!this.holds(constraint)) return false;
    }
    return true;
  }

  private holds(constraint: Constraint): boolean {
    if (constraint.kind === "field") return this.passes(this.idOf(constraint.node), constraint.field, constraint.test);
    if (constraint.kind === "order") {
      const distance = this.idOf(constraint.after) - this.idOf(constraint.before);
      return constraint.adjacent ? distance === 1 : distance > 0;
    }
    if (constraint.kind === "comparison") {
      const { left, right, equal } = constraint;
      const one = this.fields.column(left.field)[this.idOf(left.node)];
      const other = this.fields.column(right.field)[this.idOf(right.node)];
      return one !== undefined && other !== undefined && (one === other) === equal;
    }
    const { head, dependent, test } = constraint;
    if (dependent === undefined) {
      const dependents = this.dependentsOf(this.idOf(head as string));
      this.spend(dependents.length);
      return dependents.some((id) => this.passes(id, "deprel", test));
    }
    const id = this.idOf(dependent);
    const joined = head === undefined ? this.heads[id] >= 0 : this.heads[id] === this.idOf(head);
    return joined && this.passes(id, "deprel", test);
  }

  private passes(id: number, field: string, test: ValueTest): boolean {
    let verdicts = this.verdicts.get(test);
    if (!verdicts) {
      this.spend(this.all.length);
      verdicts = new Array(this.all.length);
      this.verdicts.set(test, verdicts);
    }
    verdicts[id] ??= test(this.fields.column(field)[id]);
    return verdicts[id];
  }

  private dependentsOf(id: number): number[] {
    if (!this.dependents) {
      this.dependents = this.all.map(() => []);
      for (const each of this.all) this.dependents[this.heads[each]]?.push(each);
    }
    return this.dependents[id];
  }

  private spend(steps: number): void {
    this.steps += steps;
    if (this.steps > MAX_STEPS) throw overLimit(MAX_STEPS, "steps", ADVICE);
  }
}
