import type { z } from "zod";
import type { Document, Word } from "../document/document.js";
import type { Backbone, BinaryFiles, Example, Spec } from "../encoders/backbone.js";
import type { WordReader } from "../encoders/word-states.js";
import type { Network } from "../runtime/network.js";
import type { Annotator } from "./request.js";

/** A file, or a program and what it reads. */
type OneInput = string | { labeller: string; packages?: string[]; files?: string[]; args?: string[] };
/** The texts of several are read one after another. */
export type Input = OneInput | OneInput[];

/** What a method has to go on before training. */
export interface Lesson<Options, Settings> {
  /** The training corpus or, when that is huge, an even sample of it. */
  sample: Document[];
  backbone: Backbone;
  options: Options;
  /** The settings of the model that training starts from, if it has the same method and its labels are kept. */
  parent?: Settings;
  /** The same, unchecked, whatever its method. */
  start?: unknown;
  /** The files that such a parent saved. */
  parentFiles: BinaryFiles;
  /** The text of a file that an option names, or the output of a program, as in a recipe's corpus. */
  read: (input: Input) => Promise<string>;
  /** Parses with the model that the recipe names under `on`, or else under `from`. */
  parse?: (inputs: readonly (string | Document)[]) => Promise<Document[]>;
  /** The words of that model's tokenizer. */
  tokenize?: (text: string) => Promise<Word[]>;
  /** Keeps a file with the component. Its name ends in `.bin`. */
  save: (name: string, bytes: Uint8Array) => Promise<void>;
  note: (message: string) => void;
}

/** One way to do a task: how examples are encoded, and how scores are decoded. */
export interface Method<Options = unknown, Settings = unknown> {
  /** What a recipe may say under `options`. */
  options: z.ZodType<Options>;
  /** Labels and all else that is learned outside the network. Kept in `settings.json`. */
  settings: z.ZodType<Settings>;
  /**
   * It reads the tree and the word states of the parser that it stands on, and has no unit encoder. The documents that
   * it learns from have been parsed, and keep their predicates.
   */
  readsWords?: boolean;
  /** Everything that `learn` will `read`. */
  inputs?(options: Options): Input[];
  learn(lesson: Lesson<Options, Settings>): Promise<Settings>;
  layers(settings: Settings): string[];
  /** A method that has no network has no `examples` either. */
  network?(settings: Settings, backbone: Backbone, options: Options): Spec;
  /** Defaults for the options, when training starts from a model with this network: its sizes and its dropout. */
  optionsOf?(network: Spec): Record<string, unknown>;
  /** Called on one stretch of the corpus at a time, in order. `random` is seeded. */
  examples?(
    documents: Document[],
    context: { settings: Settings; backbone: Backbone; options: Options; files: BinaryFiles; random: () => number },
  ): AsyncIterable<Example>;
  /** If the options score a model on only a part of dev and test: what keeps that part. It needs a transformer. */
  heldOutFilter?(options: Options): ((documents: Document[], backbone: Backbone) => Promise<Document[]>) | undefined;
  annotator(
    settings: Settings,
    backbone: Backbone,
    network: Network,
    files: BinaryFiles,
  ): Annotator | Promise<Annotator>;
  /** What it offers to a method that `readsWords`. */
  wordReader?(settings: Settings, backbone: Backbone, network: Network): WordReader;
}
