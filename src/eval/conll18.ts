import type { Document, Span, Word } from "../document/document.js";
import { excerpt, KugiriError } from "../document/errors.js";
import { tokensOf } from "../document/tokens.js";
import { alignWords, type Placed } from "./alignment.js";
import { type Counts, noCounts, type Score, SIDES, scoresOf, type Tallies, Tally } from "./score.js";
import { comparableCharacters } from "./stretches.js";

const names = (list: string): Set<string> => new Set(list.split(" "));
const FUNCTION_RELATIONS = names("aux case cc clf cop det mark");
const CONTENT_RELATIONS = names(
  "acl advcl advmod amod appos ccomp compound conj csubj dep discourse dislocated expl fixed flat goeswith iobj list " +
    "nmod nsubj nummod obj obl orphan parataxis reparandum root vocative xcomp",
);
const UNIVERSAL_FEATURES = names(
  "Abbr Animacy Aspect Case Definite Degree Evident Foreign Gender Mood Number NumType Person Polarity Polite Poss " +
    "PronType Reflex Tense VerbForm Voice",
);

/** A word, reduced to what the metrics compare. */
interface Node extends Placed {
  lemma?: string;
  upos?: string;
  xpos?: string;
  features: string;
  /** Without its subtype. */
  relation: string;
  head?: Node | "root";
  functionWords: Node[];
}

/** What one metric counts. */
type Items = Record<keyof Counts, Span[]>;

/** Spans count in `characters`: all tokens, joined without white space. */
interface Corpus {
  characters: string;
  sentences: Span[];
  tokens: Span[];
  nodes: Node[];
}

/**
 * The metrics of the CoNLL 2018 shared task, under the names that `udeval` gives them. The two sides may differ in
 * documents, sentences, words, white space and Unicode normal form, but in no other character. A word with no head
 * counts as wrongly attached.
 */
export function scoreDependencies(gold: Document[], system: Document[]): Record<string, Score> {
  const tally = new DependencyTally();
  tally.add(gold, system);
  return scoresOf(tally.tallies);
}

/** Adds up those metrics over stretches of a corpus. */
export class DependencyTally {
  readonly tallies: Tallies;
  /** The sentences that each side has had. */
  private readonly before = { gold: 0, system: 0 };

  constructor(bySentence = false) {
    const metrics = Object.keys(countBySentence(flatten([]), flatten([])));
    this.tallies = Object.fromEntries(metrics.map((metric) => [metric, new Tally(bySentence)]));
  }

  /** Takes the next documents, which have the same characters on both sides. */
  add(gold: Document[], system: Document[]): void {
    const [golds, systems] = [gold, system].map(flatten);
    if (golds.characters !== systems.characters) throw textsDiffer(golds, systems, this.before);
    for (const [metric, sentences] of Object.entries(countBySentence(golds, systems))) {
      for (const counts of sentences) this.tallies[metric].push(counts);
    }
    this.before.gold += golds.sentences.length;
    this.before.system += systems.sentences.length;
  }
}

/** Each of the system's words, tokens and sentences counts in the gold sentence where it starts. */
function countBySentence(golds: Corpus, systems: Corpus): Record<string, Counts[]> {
  const aligned = alignWords(golds.nodes, systems.nodes);

  const sentenceAt = new Int32Array(golds.characters.length + 1);
  for (const [index, { start, end }] of golds.sentences.entries()) sentenceAt.fill(index, start, end + 1);
  const tally = (items: Items): Counts[] => {
    const counts = Array.from({ length: golds.sentences.length || 1 }, noCounts);
    for (const side of SIDES) for (const { start } of items[side]) counts[sentenceAt[start]][side]++;
    return counts;
  };

  type Test = (gold: Node, system: Node) => boolean;
  const score = (tests: Test[], counted: (node: Node) => boolean = () => true): Counts[] => {
    const correct: Node[] = [];
    for (const [s, g] of aligned) if (counted(g) && tests.every((test) => test(g, s))) correct.push(g);
    return tally({ correct, gold: golds.nodes.filter(counted), system: systems.nodes.filter(counted) });
  };
  const isContent = ({ relation }: Node): boolean => CONTENT_RELATIONS.has(relation);
  const upos: Test = (g, s) => g.upos === s.upos;
  const xpos: Test = (g, s) => g.xpos === s.xpos;
  const features: Test = (g, s) => g.features === s.features;
  const lemma: Test = (g, s) => g.lemma === undefined || g.lemma === s.lemma;
  const relation: Test = (g, s) => g.relation === s.relation;
  const head: Test = (g, s) =>
    g.head !== undefined && g.head === (typeof s.head === "object" ? aligned.get(s.head) : s.head);
  const functionWord: Test = (g, s) => aligned.get(s) === g && relation(g, s) && upos(g, s) && features(g, s);
  const functionWords: Test = ({ functionWords: g }, { functionWords: s }) =>
    g.length === s.length && g.every((word, index) => functionWord(word, s[index]));

  return {
    Tokens: tally(spanItems(golds.tokens, systems.tokens)),
    Sentences: tally(spanItems(golds.sentences, systems.sentences)),
    Words: score([]),
    UPOS: score([upos]),
    XPOS: score([xpos]),
    UFeats: score([features]),
    AllTags: score([upos, xpos, features]),
    Lemmas: score([lemma]),
    UAS: score([head]),
    LAS: score([head, relation]),
    CLAS: score([head, relation], isContent),
    MLAS: score([head, relation, upos, features, functionWords], isContent),
    BLEX: score([head, relation, lemma], isContent),
  };
}

function spanItems(gold: Span[], system: Span[]): Items {
  const ends = new Map(gold.map(({ start, end }) => [start, end]));
  return { correct: system.filter(({ start, end }) => ends.get(start) === end), gold, system };
}

function flatten(documents: Document[]): Corpus {
  const corpus: Corpus = { characters: "", sentences: [], tokens: [], nodes: [] };
  for (const sentence of documents.flatMap(({ sentences }) => sentences)) {
    if (sentence.words.length === 0) continue;
    const sentenceStart = corpus.characters.length;
    const nodes: Node[] = [];
    for (const { form, words, multiword } of tokensOf(sentence)) {
      const characters = comparableCharacters(form);
      const span = { start: corpus.characters.length, end: corpus.characters.length + characters.length };
      corpus.characters += characters;
      corpus.tokens.push(span);
      for (const word of words) {
        nodes.push(toNode(word, span, multiword ? word.form.normalize("NFD") : characters, multiword !== undefined));
      }
    }
    for (const [index, { head }] of sentence.words.entries()) {
      const node = nodes[index];
      if (head !== undefined) node.head = head === 0 ? "root" : nodes[head - 1];
      if (typeof node.head === "object" && FUNCTION_RELATIONS.has(node.relation)) node.head.functionWords.push(node);
      corpus.nodes.push(node);
    }
    corpus.sentences.push({ start: sentenceStart, end: corpus.characters.length });
  }
  return corpus;
}

function toNode({ lemma, upos, xpos, feats, deprel = "" }: Word, span: Span, form: string, inMultiword: boolean): Node {
  const universal = Object.entries(feats).filter(([name]) => UNIVERSAL_FEATURES.has(name));
  const features = universal.map((feature) => feature.join("=")).sort();
  return {
    start: span.start,
    end: span.end,
    form,
    inMultiword,
    lemma: lemma === "_" ? undefined : lemma?.normalize("NFC"),
    upos,
    xpos: xpos?.normalize("NFC"),
    features: features.join("|"),
    relation: deprel.split(":")[0],
    head: undefined,
    functionWords: [],
  };
}

function textsDiffer(gold: Corpus, system: Corpus, before: Record<"gold" | "system", number>): KugiriError {
  let offset = 0;
  while (gold.characters[offset] === system.characters[offset]) offset++;
  const describe = ({ characters, sentences, tokens }: Corpus, earlier: number): string => {
    const index = sentences.findIndex(({ end }) => end > offset);
    const count = earlier + sentences.length;
    if (index < 0) return `ends after ${count} ${count === 1 ? "sentence" : "sentences"}`;
    const { start } = tokens.find(({ end }) => end > offset) as Span;
    const rest = characters.slice(start, sentences[index].end).normalize("NFC");
    return `has ${excerpt(rest)} in sentence ${earlier + index + 1}`;
  };
  return new KugiriError(
    "texts-differ",
    `the texts differ: the gold ${describe(gold, before.gold)}, where the system's ${describe(system, before.system)}. ` +
      "Score a parse of the same text, in the same order.",
  );
}
