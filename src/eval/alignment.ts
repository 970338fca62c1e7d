import type { Span } from "../document/document.js";

/** A word on the characters of its corpus. The words of a multiword token share its span. */
export interface Placed extends Span {
  form: string;
  inMultiword: boolean;
}

/**
 * The gold word that each system word stands for, by the rules of the CoNLL 2018 shared task (Zeman et al. 2018): words
 * match by span, and where either side has multiword tokens, by a longest common subsequence of their forms.
 */
export function alignWords<Item extends Placed>(gold: Item[], system: Item[]): Map<Item, Item> {
  const aligned = new Map<Item, Item>();
  let g = 0;
  let s = 0;
  while (g < gold.length && s < system.length) {
    if (gold[g].inMultiword || system[s].inMultiword) {
      const [golds, systems] = multiwordRegion(gold, system, g, s);
      alignForms(gold.slice(golds.start, golds.end), system.slice(systems.start, systems.end), aligned);
      g = golds.end;
      s = systems.end;
    } else if (gold[g].start === system[s].start && gold[g].end === system[s].end) aligned.set(system[s++], gold[g++]);
    else if (gold[g].start <= system[s].start) g++;
    else s++;
  }
  return aligned;
}

/** The index ranges of the shortest region, from a multiword token on, that no multiword token sticks out of. */
function multiwordRegion(gold: Placed[], system: Placed[], g: number, s: number): [Span, Span] {
  const golds = { start: g, end: g };
  const systems = { start: s, end: s };
  const [opener, other, others] = gold[g].inMultiword ? [gold[g], system[s], systems] : [system[s], gold[g], golds];
  if (!other.inMultiword && other.start < opener.start) others.end = ++others.start;

  let edge = opener.end;
  const inside = (word?: Placed): boolean => !!word && (word.inMultiword ? word.start < edge : word.end <= edge);
  while (inside(gold[golds.end]) || inside(system[systems.end])) {
    const goldIsNext = (gold.at(golds.end)?.start ?? Infinity) <= (system.at(systems.end)?.start ?? Infinity);
    const word = goldIsNext ? gold[golds.end++] : system[systems.end++];
    if (word.inMultiword) edge = Math.max(edge, word.end);
  }
  return [golds, systems];
}

function alignForms<Item extends Placed>(gold: Item[], system: Item[], aligned: Map<Item, Item>): void {
  const [goldForms, systemForms] = [gold, system].map((words) => words.map(({ form }) => form.toLowerCase()));
  /** [g][s]: how many forms can be matched from those two on. */
  const common = Array.from({ length: gold.length + 1 }, () => new Int32Array(system.length + 1));
  for (let g = gold.length - 1; g >= 0; g--) {
    for (let s = system.length - 1; s >= 0; s--) {
      const equal = goldForms[g] === systemForms[s];
      common[g][s] = equal ? common[g + 1][s + 1] + 1 : Math.max(common[g + 1][s], common[g][s + 1]);
    }
  }
  for (let g = 0, s = 0; g < gold.length && s < system.length; ) {
    if (goldForms[g] === systemForms[s]) aligned.set(system[s++], gold[g++]);
    else if (common[g][s] === common[g + 1][s]) g++;
    else s++;
  }
}
