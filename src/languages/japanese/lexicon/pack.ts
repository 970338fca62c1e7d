import { groupBy } from "../../../encoders/group-by.js";
import { packSections } from "../../../lexicon/sections.js";
import { NO_KEY, packTrie } from "../../../lexicon/trie.js";
import { readDump, stemOf, type UnidicDump, type UnidicWord, xposOf } from "./dump.js";
import { COST_OFFSET, COST_STEP, type LexiconArrays, type LexiconTables } from "./lexicon.js";
import { SCRIPTS } from "./scripts.js";

interface Ending {
  text: string;
  tag: string;
  connection: number;
  cost: number;
}

/** A stem and its endings, each with the whole word's cost. */
interface Entry {
  stem: string;
  endings: Ending[];
}

/** A form that is this much cheaper than its paradigm predicts gets an entry of its own. */
const COST_TOLERANCE = 1000;

/** The lexicon's file, from the lines of `recipes/ja/unidic_entries.py`. The same lines give the same bytes. */
export function packLexicon(dumpText: string): Uint8Array {
  const dump = readDump(dumpText);
  const regular = groupByStem(dump.words);
  const entries = [...regular, ...cheapForms(regular)];
  const paradigms = [...unknownParadigms(dump), ...averageParadigms(entries)];
  const paradigmIds = new Map(paradigms.map(([signature], id) => [signature, id]));
  const endings = paradigms.flatMap(([, list]) => list);
  const tags = [...new Set(endings.map(({ tag }) => tag))];

  const byStem = groupBy(entries, ({ stem }) => stem);
  const { keyAt, labels, childCounts } = packTrie([...byStem.keys()]);
  const lists = [...byStem.values()];
  const byNode = Array.from(keyAt, (key) => (key === NO_KEY ? [] : lists[key]));
  const ordered = byNode.flat();
  const tables: LexiconTables = { tags, classes: dump.connections.length };
  const arrays: LexiconArrays = {
    labels,
    childCounts,
    entryCounts: Uint8Array.from(byNode, (list) => list.length),
    entryParadigms: Uint16Array.from(ordered, (entry) => paradigmIds.get(signatureOf(entry)) ?? 0),
    entryCosts: Uint8Array.from(ordered, (entry) => clamp(steps(meanCost(entry)) + COST_OFFSET, 0, 255)),
    endingCounts: Uint8Array.from(paradigms, ([, list]) => list.length),
    endingLengths: Uint8Array.from(endings, ({ text }) => text.length),
    endingCodes: Uint16Array.from(endings.flatMap(({ text }) => text.split("")).map((code) => code.charCodeAt(0))),
    endingTags: Uint16Array.from(endings, ({ tag }) => tags.indexOf(tag)),
    endingClasses: Uint16Array.from(endings, ({ connection }) => connection),
    endingCosts: Int16Array.from(endings, ({ cost }) => steps(cost)),
    connections: packConnections(dump),
  };
  return packSections(tables, { ...arrays });
}

export function packConnections({ connections }: UnidicDump): Int8Array {
  return Int8Array.from(connections.flat(), (cost) => clamp(steps(cost), -128, 127));
}

/** Words that differ only in reading or meaning become one entry, at the lowest of their costs. */
function groupByStem(words: UnidicWord[]): Entry[] {
  const groups = groupBy(words, (word) => `${stemOf(word)} ${xposOf(word)} ${word.origin}`);
  return [...groups.values()].map((group) => {
    const stem = stemOf(group[0]);
    const alike = groupBy(group, ({ surface, connection }) => `${surface} ${connection}`);
    const endings = [...alike.values()].map((forms) => ({
      text: forms[0].surface.slice(stem.length),
      tag: xposOf(forms[0]),
      connection: forms[0].connection,
      cost: Math.min(...forms.map(({ cost }) => cost)),
    }));
    endings.sort((a, b) => (a.text === b.text ? a.connection - b.connection : a.text < b.text ? -1 : 1));
    return { stem, endings };
  });
}

function signatureOf({ endings }: Entry): string {
  return endings.map(({ text, tag, connection }) => `${text} ${tag} ${connection}`).join(" ");
}

function meanCost({ endings }: Entry): number {
  return endings.reduce((sum, { cost }) => sum + cost, 0) / endings.length;
}

/** For each set of endings, how much each costs on average above the mean of its entry. */
function averageParadigms(entries: Entry[]): Map<string, Ending[]> {
  const paradigms = new Map<string, Ending[]>();
  for (const [signature, members] of groupBy(entries, signatureOf)) {
    const endings = members[0].endings.map((ending, index) => {
      const total = members.reduce((sum, member) => sum + member.endings[index].cost - meanCost(member), 0);
      return { ...ending, cost: total / members.length };
    });
    paradigms.set(signature, endings);
  }
  return paradigms;
}

function cheapForms(entries: Entry[]): Entry[] {
  const conjugating = entries.filter(({ endings }) => endings.length > 1);
  const paradigms = averageParadigms(conjugating);
  return conjugating.flatMap((entry) => {
    const usual = paradigms.get(signatureOf(entry)) ?? [];
    const mean = meanCost(entry);
    return entry.endings
      .filter(({ cost }, index) => cost < mean + usual[index].cost - COST_TOLERANCE)
      .map((ending) => ({ stem: entry.stem + ending.text, endings: [{ ...ending, text: "" }] }));
  });
}

function unknownParadigms({ unknown }: UnidicDump): [string, Ending[]][] {
  return SCRIPTS.map(({ name, pos, cost }) => [
    name,
    [{ text: "", tag: name, connection: unknown.get(pos) ?? 0, cost }],
  ]);
}

export function steps(cost: number): number {
  return Math.round(cost / COST_STEP);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}
