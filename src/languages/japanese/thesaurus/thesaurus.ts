/** A thesaurus of predicates: for each, its examples, with their frames and the roles of their cases. */
import type { Sentence } from "../../../document/document.js";
import { wordRanges } from "../../../document/word-ranges.js";
import { TextTable } from "../../../lexicon/text-table.js";
import { writtenCase } from "../clauses/particles.js";

export interface ExampleArgument {
  /** In the active voice. Empty for a bare noun or an adverb. */
  case: string;
  noun: string;
  role: string;
}

export interface ThesaurusExample {
  frame: string;
  args: ExampleArgument[];
}

export interface Entry {
  lemma: string;
  /** Its usual frame beside a phrase of a case, or of a case and a noun class (が:agent), and under "" its usual frame otherwise. */
  usual: Record<string, string>;
  examples: ThesaurusExample[];
  /** Which cases its examples have, as a small number above 0. */
  valency: number;
}

/** `beside` is a case that the clause must have, or empty. Of two that agree in all but the frame, the later counts. */
export type UsualFrame = [lemma: string, beside: string, frame: string];

/** The outer of two subjects, as 象 in 象は鼻が長い. */
export const OUTER_SUBJECT = "が2";

/** Stands for the と of a quotation, whose role is not that of a partner or a name. */
export const QUOTATION = "引用";

const plain = (text: string): string => text.replace(/\s+/g, "_");

/**
 * The `sentences` are dictionary examples, whose predicates stand in their dictionary form. Gives a line for each
 * predicate. Between tabs stand its dictionary form, its usual frames, and its examples. An example is a frame and then,
 * between spaces, each argument's case, noun and role.
 */
export function thesaurusLines(sentences: Sentence[], usual: UsualFrame[] = []): string {
  const usualFrames = new Map<string, string[]>();
  for (const [lemma, beside, frame] of usual)
    usualFrames.set(lemma, [...(usualFrames.get(lemma) ?? []), `${beside}=${frame}`]);
  const lines = new Map<string, Set<string>>();
  for (const { words, predicates = [] } of sentences) {
    const rangeOf = wordRanges(words);
    for (const predicate of predicates) {
      const formsOf = (span: { start: number; end: number }): string[] =>
        words.slice(rangeOf(span).first, rangeOf(span).last + 1).map(({ form }) => form);
      const args = predicate.args.map((arg) => exampleArgument(formsOf(arg), arg.role));
      const topic = args.some((arg) => arg.case === "が") ? OUTER_SUBJECT : "が";
      const fields = args.flatMap((arg) => [arg.case === "は" ? topic : arg.case, arg.noun, arg.role]);
      const lemma = formsOf(predicate).join("");
      lines.set(lemma, (lines.get(lemma) ?? new Set<string>()).add([predicate.frame, ...fields].map(plain).join(" ")));
    }
  }
  return Array.from(lines, ([lemma, examples]) =>
    [lemma, usualFrames.get(lemma)?.join(" ") ?? "", ...examples].join("\t"),
  ).join("\n");
}

function exampleArgument(forms: string[], role: string): ExampleArgument {
  let marked = writtenCase(forms[forms.length - 1]);
  let head = forms.length - 2;
  if (marked === "は" && head > 0 && /^(?:に|で|と|から)$/.test(forms[head])) marked = forms[head--];
  if (head < 0 || !marked) return { case: "", noun: forms[forms.length - 1], role };
  const quoted = marked === "と" && /(?:[」』]|[うくぐすつぶむるいただ])$/.test(forms[head]);
  return { case: quoted ? QUOTATION : marked, noun: forms[head], role };
}

export function takesCase(entry: Entry | undefined, name: string): boolean {
  return entry?.examples.some(({ args }) => args.some((arg) => arg.case === name)) ?? false;
}

export class Thesaurus {
  private readonly table: TextTable<Entry>;

  /** `file` holds the `thesaurusLines` by their predicates. */
  constructor(file: Uint8Array) {
    this.table = new TextTable(file, entryOf);
  }

  /** The entry of the first of the `lemmas` that has one. */
  find(lemmas: readonly string[]): Entry | undefined {
    for (const lemma of lemmas) {
      const entry = this.table.get(lemma);
      if (entry) return entry;
    }
    return undefined;
  }

  entries(): Entry[] {
    return this.table.values();
  }
}

function entryOf(line: string): Entry {
  const [lemma, usual, ...written] = line.split("\t");
  const examples = written.map((example) => {
    const [frame, ...fields] = example.split(" ");
    const args: ExampleArgument[] = [];
    for (let at = 0; at < fields.length; at += 3)
      args.push({ case: fields[at], noun: fields[at + 1], role: fields[at + 2] });
    return { frame, args };
  });
  return {
    lemma,
    usual: Object.fromEntries(usual ? usual.split(" ").map((each) => each.split("=")) : []),
    examples,
    valency: valencyOf(examples),
  };
}

/** Whether none, some or most of the examples have を; the same for に; and whether the subject is mostly an agent. */
function valencyOf(examples: ThesaurusExample[]): number {
  function share(holds: (arg: ExampleArgument) => boolean): number {
    const count = examples.filter(({ args }) => args.some(holds)).length;
    return Number(count > 0) + Number(2 * count > examples.length);
  }
  const agent = share((arg) => arg.role === "Arg0") >> 1;
  return 1 + share((arg) => arg.case === "を") + 3 * share((arg) => arg.case === "に") + 9 * agent;
}
