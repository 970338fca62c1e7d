/** What the shared code sees of a model's language. `languages/open.ts` makes it, and the backbone carries it. */
import type { Span, Word } from "../document/document.js";
import type { EntityRules } from "./entity-rules.js";
import type { NounRules } from "./noun-rules.js";
import type { Parts } from "./parts.js";
import type { RuleTable } from "./rule-table.js";
import type { TermRules } from "./term-rules.js";

/** The rules that act on every text of a language's models. */
export interface LanguageRules {
  table?: RuleTable;
  /** The text as a network is to read it. Its length stays the same. */
  respell?(text: string): string;
  /** A word in one script, where the language has several. A user's entry holds in them all. */
  inOneScript?(word: string): string;
  /** Whether no word holds both of two units that have a space between them. */
  partsWords?(text: string, left: Span, right: Span): boolean;
  /** The marks that end a clause. If the network does not see them, the decoder keeps each clause in one subtree. */
  clauseMark?: RegExp;
  /** Sets the `Polarity` of a sentence's tagged words. */
  markPolarity?(words: Word[]): void;
  /** The words tagged `PART` that bear meaning, and so are search terms. */
  affix?: RegExp;
  terms?: TermRules;
}

export interface ModelLanguage {
  /** None if the language has no folder. A model that names no language has those of every language. */
  rules: readonly LanguageRules[];
  /** The entity rules of the language `code`, by default the model's own, and the contacts that go with them. */
  entityRules(code?: string): Promise<{ own?: EntityRules; contacts: EntityRules["contacts"][] }>;
  /** None if the language has no rules of its own for nouns. */
  nounRules(): Promise<NounRules | undefined>;
  /** A part that a model's settings ask for by name, whichever language has it. */
  part<Kind extends keyof Parts>(kind: Kind, name: string): Promise<Parts[Kind]>;
}
