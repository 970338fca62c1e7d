/** Dates and amounts that their shape alone gives away. */
import type { Entity } from "../document/document.js";

/** Finds the matches of each label's pattern from left to right. Patterns are written for ASCII, and match full width too. */
export function shapeFinder(patterns: [label: string, pattern: string][]): (text: string) => Entity[] {
  const all = new RegExp(patterns.map(([, pattern]) => `(${pattern})`).join("|"), "g");
  return (text) => {
    const narrow = text.replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0));
    return Array.from(narrow.matchAll(all), (found) => {
      const [label] = patterns[found.indexOf(found[0], 1) - 1];
      return { start: found.index, end: found.index + found[0].length, label };
    });
  };
}
