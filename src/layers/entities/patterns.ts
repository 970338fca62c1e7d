/** What the languages' entity rules are written with. */
import type { Entity, Span } from "../../document/document.js";
import type { Cue } from "../../rules/entity-rules.js";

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
export function patternFinder(
  starts: string,
  patterns: [label: string, pattern: string][],
): (text: string) => Entity[] {
  const all = new RegExp(`(?=${starts})(?:${patterns.map(([, pattern]) => `(${pattern})`).join("|")})`, "g");
  return (text) => {
    const narrow = folded(text);
    const matches: Entity[] = [];
    // `matchAll` would copy the pattern for each text.
    for (let found = all.exec(narrow); found; found = all.exec(narrow)) {
      const [label] = patterns[found.indexOf(found[0], 1) - 1];
      matches.push({ start: found.index, end: all.lastIndex, label });
    }
    return matches;
  };
}

/** AM or PM, in any of their spellings. */
export const MERIDIEM = "(?:[AaPp]\\.[Mm]\\.?|[AaPp][Mm])(?![A-Za-z])";
