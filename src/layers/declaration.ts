/**
 * What a layer says about itself. Declarations load at start-up, so they import their methods and scorers lazily, and
 * are handed zod.
 */
import type { z } from "zod";
import type { Document, Sentence, Word } from "../document/document.js";
import type { Tallies } from "../eval/score.js";
import type { DeclaredLayer } from "../formats/declared-layer.js";
import type { ModelLanguage } from "../rules/model-language.js";
import type { Method } from "./method.js";

/** `main` runs when the model's first component gives it, `always` when any does, and `added` when asked for. */
export type Use = "main" | "always" | "added";

export interface LayerDeclaration<Name extends string = string, Task extends string = string, Kind extends Use = Use>
  extends DeclaredLayer {
  name: Name;
  use: Kind;
  /** The layers that it cannot do without. They run before it. */
  needs: readonly string[];
  /** The layers that it reads if they are there. They run before it too. */
  reads?: readonly string[];
  /** The fields of a word that it writes. */
  wordFields?: readonly (keyof Word)[];
  /** None of its methods writes to a word, so they are given the words themselves, and not copies. */
  sparesWords?: boolean;
  /** What it keeps of its fields, as a question to answer, when a document is parsed again. */
  given?(sentence: Sentence): Partial<Sentence> | undefined;
  /** Makes its fields keep the rules of a document. `copied` says that they were found on a copy of the sentence. */
  finish?(sentence: Sentence, copied: boolean): void;
  /** The task that makes its component, and that task's methods, the default first. A language may add more. */
  task?: {
    name: Task;
    methods: Record<string, () => Promise<Method>>;
    /** Names the default, if that is a language's. */
    defaultMethod?: string;
  };
  /** In place of a task: rules find it, so every model that gives the layer `from` gives it too. */
  derived?: { from: string; open(language: ModelLanguage): Promise<(sentence: Sentence) => void> };
  schema(z: SchemaMakers): LayerSchema;
  /**
   * In a table, each of its spans is a row, with a column for each plain field of its schema. These are further columns,
   * from a span and its sentence as a document. `false` says that its spans are no list, and get no rows.
   */
  columns?: false | Record<string, (span: never, sentence: Document) => string | undefined>;
  scorer?: ScorerDeclaration;
  /** The label of its switch in the viewer, if the viewer draws it. */
  switchLabel?: string;
}

/** Only a part of zod: a function that was handed all of it would make a bundler keep it all, which slows start-up. */
export type SchemaMakers = Pick<
  typeof z,
  "array" | "boolean" | "enum" | "int" | "number" | "object" | "record" | "string"
>;

/** Its fields in the OpenAPI description. `named` schemas stand there under their own names. */
export interface LayerSchema {
  word?: Record<string, z.ZodType>;
  sentence?: Record<string, z.ZodType>;
  named?: Record<string, z.ZodType>;
}

export interface ScorerDeclaration {
  /** Of the files that `kugiri eval` gives it, the usual one first. */
  extensions: readonly string[];
  /** Whether a file that begins with this line is its own. It goes before a scorer that only shares its extension. */
  claims?(firstLine: string): boolean;
  load(): Promise<Scorer>;
}

export type Scorer = (gold: ScoredFile, system: ScoredFile, options: ScorerOptions) => Promise<Report>;

export interface ScoredFile {
  name: string;
  /** The first that is not blank. `lines` still gives it. */
  firstLine(): Promise<string>;
  /** In batches, as `readLines` gives them. They can be read once. */
  lines(): AsyncIterable<string[]>;
  text(): Promise<string>;
}

export interface ScorerOptions {
  /** Every declared layer, for a scorer that reads CoNLL-U. */
  layers: readonly LayerDeclaration[];
  /** An Evalb parameter file. */
  params?: ScoredFile;
  byCharacters?: boolean;
  /** Whether the tallies keep the counts of each sentence. */
  bySentence?: boolean;
}

export interface Report<Scores extends object = object> {
  json: Scores;
  text: string;
  /** What `kugiri eval` resamples to compare two systems. */
  tallies?: Tallies;
}
