/** Lemmas as edit rules, chosen by a word's tag and its longest known ending, so that unseen words inflect. */
import { groupBy } from "../../encoders/group-by.js";
import { byFrequency, tally } from "../../encoders/label-set.js";
import type { LemmaRules } from "./settings.js";

/** Whether to lower the case first, the ending to take off, and the ending to put on. */
type Rule = [lower: 0 | 1, strip: string, add: string];

export interface Attested {
  form: string;
  tag: number;
  lemma: string;
}

const LONGEST_ENDING = 6;

function ruleFor(form: string, lemma: string): Rule {
  const lower = form !== form.toLowerCase() && lemma === lemma.toLowerCase();
  const [from, to] = [[...(lower ? form.toLowerCase() : form)], [...lemma]];
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared++;
  return [lower ? 1 : 0, from.slice(shared).join(""), to.slice(shared).join("")];
}

function apply([lower, strip, add]: Rule, form: string): string | undefined {
  const base = lower ? form.toLowerCase() : form;
  return base.endsWith(strip) ? base.slice(0, base.length - strip.length) + add || undefined : undefined;
}

function byEnding(rules: Map<string, Rule> | undefined, form: string): string {
  for (let length = Math.min(form.length, LONGEST_ENDING); length >= 0; length--) {
    const rule = rules?.get(form.slice(form.length - length));
    const lemma = rule && apply(rule, form);
    if (lemma) return lemma;
  }
  return form;
}

/** An ending gets a rule of its own when that mends more forms than it breaks: two more, if the rule edits. */
function learnEndings(entries: Attested[]): Map<string, Rule> {
  const rules = new Map<string, Rule>();
  for (let length = 0; length <= LONGEST_ENDING; length++) {
    const long = entries.filter(({ form }) => form.length >= length);
    for (const [ending, group] of groupBy(long, ({ form }) => form.slice(form.length - length))) {
      const missed = group.filter(({ form, lemma }) => byEnding(rules, form) !== lemma);
      const candidates = missed.map(({ form, lemma }) => ruleFor(form, lemma)).filter((r) => r[1].length <= length);
      const [commonest] = byFrequency(candidates.map((rule) => JSON.stringify(rule)));
      if (!commonest || !ending.isWellFormed()) continue;
      const rule: Rule = JSON.parse(commonest);
      const right = group.filter(({ form, lemma }) => (apply(rule, form) ?? byEnding(rules, form)) === lemma);
      const gain = right.length - (group.length - missed.length);
      if (gain >= (rule[1] || rule[2] ? 2 : 1)) rules.set(ending, rule);
    }
  }
  return rules;
}

function commonestLemmas(words: Attested[]): Attested[] {
  const groups = [...groupBy(words, ({ form, tag }) => `${tag}\t${form}`).values()];
  return groups.map((group) => ({ ...group[0], lemma: byFrequency(group.map(({ lemma }) => lemma))[0] }));
}

/** `parent`'s rules, with rules for the tags that it lacks, and an exception for each word that those get wrong. */
export function extendLemmas(parent: LemmaRules, words: Attested[], tagCount: number): LemmaRules {
  const newTags = learnLemmas(words, tagCount).endings.slice(parent.endings.length);
  const rules = { ...parent, endings: parent.exceptionsOnly ? [] : [...parent.endings, ...newTags] };
  const lemmaOf = lemmatiser(rules);
  const missed = commonestLemmas(words).filter(({ form, tag, lemma }) => lemmaOf(form, tag) !== lemma);
  const added = missed.map(({ form, tag, lemma }): [string, string] => [`${tag}\t${form}`, lemma]);
  return { ...rules, exceptions: [...new Map([...parent.exceptions, ...added])] };
}

export function learnLemmas(words: Attested[], tagCount: number): LemmaRules {
  const entries = commonestLemmas(words);
  const byTag = groupBy(entries, ({ tag }) => `${tag}`);
  const endings = Array.from({ length: tagCount }, (_, tag) => learnEndings(byTag.get(`${tag}`) ?? []));
  const exceptions: LemmaRules["exceptions"] = [];
  for (const [form, group] of groupBy(entries, (entry) => entry.form)) {
    const missed = group.filter(({ tag, lemma }) => byEnding(endings[tag], form) !== lemma);
    if (tally(group.map(({ lemma }) => lemma)).size > 1) {
      for (const { tag, lemma } of missed) exceptions.push([`${tag}\t${form}`, lemma]);
    } else if (missed.length) exceptions.push([form, group[0].lemma]);
  }
  return { endings: endings.map((rules) => [...rules]), exceptions };
}

/** Latin letters with their accents, and the common Han characters. Text made of these is in NFC. */
const isComposed = (code: number): boolean => code < 0x300 || (code >= 0x4e00 && code < 0xa000);

/** A quick test that no rule applies to a form, which is then its own lemma. Most Chinese words pass it. */
export function plainFormTest({
  endings,
  exceptions,
  exceptionsOnly,
}: LemmaRules): (form: string, tag: number) => boolean {
  const isLastOfRule = new Uint8Array(0x10000);
  for (const [key] of [...endings.flat(), ...exceptions]) if (key) isLastOfRule[key.charCodeAt(key.length - 1)] = 1;
  const editsAll = endings.map((rules) => rules.some(([ending, rule]) => !ending && rule.some(Boolean)));
  return (form, tag) => {
    if (exceptionsOnly || editsAll[tag] || isLastOfRule[form.charCodeAt(form.length - 1)]) return false;
    for (let index = 0; index < form.length; index++) if (!isComposed(form.charCodeAt(index))) return false;
    return true;
  };
}

export function lemmatiser(rules: LemmaRules): (form: string, tag: number) => string | undefined {
  const endings = rules.endings.map((each) => new Map(each));
  const exceptions = new Map(rules.exceptions);
  return (form, tag) => {
    const listed = exceptions.get(`${tag}\t${form}`) ?? exceptions.get(form);
    return listed ?? (rules.exceptionsOnly ? undefined : byEnding(endings[tag], form));
  };
}
