/** What a language says about itself. Every language loads at start-up, so it imports all of its code lazily. */
import type { Document, Word } from "../document/document.js";
import type { Method } from "../layers/method.js";
import type { EntityRules } from "../rules/entity-rules.js";
import type { LanguageRules } from "../rules/model-language.js";
import type { KeywordRules, NounRules } from "../rules/noun-rules.js";
import type { Parts } from "../rules/parts.js";

export type Lazy<Value> = () => Promise<Value>;

/** By kind, then by the name that a recipe gives. */
export type NamedParts = { [Kind in keyof Parts]?: Record<string, Lazy<Parts[Kind]>> };

/** How the viewer lists a model. */
export interface Names {
  label: string;
  /** Its name in itself. */
  ownName?: string;
}

export interface Language extends Names {
  /** What `model.json` says under `language`, and the name of its ready model. */
  code: string;
  /** For HTML's `lang`, which chooses the forms of Han characters. */
  tag: string;
  sample: string;
  /** Its other ready models, each named `CODE-…`. */
  otherModels?: Record<string, Names>;
  /** What its text plainly looks like. */
  profiles: Profile[];
  /** Whether a text that fits a profile of the language `found` may be in this one all the same. */
  mayBe?(text: string, found: string): boolean;
  rules?: Lazy<LanguageRules>;
  entityRules?: Lazy<EntityRules>;
  nounRules?: Lazy<NounRules>;
  parts?: NamedParts;
}

/** Stands apart from `Language`, because a bundle of the tokenizer holds all that one of those can import. */
export interface Learning {
  /** By task, then by name. They follow the task's own. */
  methods?: Record<string, Record<string, Lazy<Method>>>;
  /** Those that only a method asks for. */
  parts?: NamedParts;
  /** What a recipe may name under a corpus's `rules`. */
  corpusRules?: Record<string, Lazy<CorpusRule>>;
}

/** Stands apart from both, so that no bundle holds a language's common nouns unless it ranks keywords. */
export interface Keywords {
  code: string;
  /** Whether a parsed word is plainly in this language. A document does not name its model. */
  owns(word: Word): boolean;
  rules: Lazy<KeywordRules>;
}

export interface Profile {
  /** Shorter text is no evidence. */
  minLetters: number;
  /** The least and the greatest share of the letters that each class of characters may take. Flag `g`. */
  shares: [letters: RegExp, least: number, most?: number][];
  /** Other languages that can look like this too. Such a profile is tried after all those that have none. */
  alike?: string[];
}

/** Rewrites the documents of all of a corpus's files, in order. `random` is seeded, and differs in each repeat. */
export type CorpusRule = (documents: AsyncIterable<Document>, random: () => number) => AsyncIterable<Document>;
