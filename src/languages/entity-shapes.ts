/** Dates and amounts that their shape alone gives away. */
import type { Entity } from "../document/document.js";

/**
 * Finds the matches of each label's pattern from left to right. Patterns are written for ASCII, and match full width too.
 * Every match begins with something that `starts` matches, which is much quicker to test at each place.
 */
export function shapeFinder(starts: string, patterns: [label: string, pattern: string][]): (text: string) => Entity[] {
  const all = new RegExp(`(?=${starts})(?:${patterns.map(([, pattern]) => `(${pattern})`).join("|")})`, "g");
  return (text) => {
    const narrow = text.replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0));
    const shapes: Entity[] = [];
    // `matchAll` would copy the pattern for each text.
    for (let found = all.exec(narrow); found; found = all.exec(narrow)) {
      const [label] = patterns[found.indexOf(found[0], 1) - 1];
      shapes.push({ start: found.index, end: all.lastIndex, label });
    }
    return shapes;
  };
}
