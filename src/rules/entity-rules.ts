/** What a language tells the entities layer about the things that their spelling alone gives away. */
import type { Entity, Span } from "../document/document.js";

/** Every pattern is for `folded` text. */
export interface EntityRules {
  /** Dates and amounts as the language writes them. */
  matches(text: string): Entity[];
  /** Dates that are ordinary words, such as "yesterday". `words` is empty in a model that finds none. */
  relativeDates?(text: string, words: Span[]): Entity[];
  figures: FigureCues;
  contacts: ContactForms;
  value?(text: string, entity: Entity): Entity["value"];
}

/** Words beside a figure. `before` is anchored to the end of what precedes it, and `after` to the start of what follows. */
export interface Cue {
  before?: RegExp;
  after?: RegExp;
}

/** What tells the meanings of 3/4 and of 16:10 apart. */
export interface FigureCues {
  /** Whether the last day of the year may be written 31/12. */
  dayFirst?: boolean;
  date: Cue;
  /** A share of something. */
  share: Cue;
  /** A measure, a score, a ratio, or the number of a house or a page. */
  other: Cue;
}

export interface ContactForms {
  /** All the digits of a national telephone number. */
  phone: RegExp;
  /** Those of them that are plainly one even with no marks between their groups. */
  unmarkedPhone: RegExp;
  /** Announces a telephone number, which may then have any form. */
  phoneCue: Cue;
  /** Announces another kind of number, such as an account's. */
  otherCue: Cue;
  /** Postcodes and short telephone numbers, which need the words around them. */
  matches(text: string): Entity[];
}
