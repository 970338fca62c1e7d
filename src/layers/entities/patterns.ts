/** What a language tells the entities layer about the things that their shape alone gives away. */
import type { Entity, Span } from "../../document/document.js";

/** Every pattern is for `folded` text. */
export interface EntityRules {
  /** Dates and amounts as the language writes them. */
  shapes(text: string): Entity[];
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
  shapes(text: string): Entity[];
}

const REACH = 24;

export function hasCue({ before, after }: Cue, text: string, { start, end }: Span): boolean {
  return Boolean(
    before?.test(text.slice(Math.max(0, start - REACH), start)) || after?.test(text.slice(end, end + REACH)),
  );
}

/** Full-width characters, Thai digits, hyphens and spaces as ASCII. Offsets stay as they are. */
export function folded(text: string): string {
  return text
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/[๐-๙]/g, (digit) => `${digit.charCodeAt(0) % 16}`)
    .replace(/[‐-–−]|(?<=\d)[ーｰ―](?=\d)/g, "-")
    .replace(/[\u00a0\u3000]/g, " ");
}

/**
 * Finds the matches of each label's pattern in `folded` text, from left to right. Every match begins with something
 * that `starts` matches, which is much quicker to test at each place.
 */
export function shapeFinder(starts: string, patterns: [label: string, pattern: string][]): (text: string) => Entity[] {
  const all = new RegExp(`(?=${starts})(?:${patterns.map(([, pattern]) => `(${pattern})`).join("|")})`, "g");
  return (text) => {
    const narrow = folded(text);
    const shapes: Entity[] = [];
    // `matchAll` would copy the pattern for each text.
    for (let found = all.exec(narrow); found; found = all.exec(narrow)) {
      const [label] = patterns[found.indexOf(found[0], 1) - 1];
      shapes.push({ start: found.index, end: all.lastIndex, label });
    }
    return shapes;
  };
}

/** AM or PM, in any of their spellings. */
export const MERIDIEM = "(?:[AaPp]\\.[Mm]\\.?|[AaPp][Mm])(?![A-Za-z])";
