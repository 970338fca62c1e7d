/** The notation of Aozora Bunko's text files, for the reader and for writers that must leave it out. */
import type { Span } from "../../document/document.js";
import { trimmed } from "../../document/white-space.js";

const bracketed = (inner: string): string => `［(?:[^［］\\r\\n]${inner && `|${inner}`}){0,1000}］`;

/** A note, such as ［＃「一」は中見出し］. It may quote other notes. */
export const NOTE = `(?=［＃)${bracketed(bracketed(bracketed("")))}`;
/** Ruby follows the text that it reads, and may hold a note. */
export const RUBY = "《[^《》\\r\\n]{1,500}》";
/** Parts the two lines of an inline note, and stands for a space. */
export const NOTE_BREAK = "［＃改行］";
const HIDDEN = new RegExp(`${NOTE}|${RUBY}|｜`, "g");

/** The key to the notation, between two rules of hyphens. */
const LEGEND =
  /^-{5,}[ \t]*[\r\n]+(?=.{0,30}(?:記号について|表記について|《》[：:]|［＃］[：:]))[\s\S]{0,5000}?^-{5,}[ \t]*$/m;
const FOOTER = /^(?:(?:翻訳の)?底本(?:・初出)?[：:]|［＃本文終わり］)/m;
/** What stands between the files of an archive, in the text that joins them. */
export const BETWEEN_WORKS = "\f";
/** The usual last line of a footer. Another work may follow it, in files that were joined. */
const LAST_LINE = /(?<=^このファイルは、インターネットの図書館、青空文庫.{0,200})$/m;
const WORK_END = new RegExp(`${LAST_LINE.source}|(?<=${BETWEEN_WORKS})`, "m");
/** A title, author and translator: a few short lines that are no sentences, and then a blank one. */
const TITLE_BLOCK = /^\s{0,20}(?:.{0,99}[^。\s][ \t　]{0,20}(?:\r\n|\r(?!\n)|\n)){1,8}(?=[ \t　]{0,20}[\r\n])/;
const LONGEST_TITLE_BLOCK = 1000;

/** Where the works in `text` stand, without their headers and footers. An excerpt that has neither is all body. */
export function bodiesOf(text: string): Span[] {
  let offset = 0;
  return text
    .split(WORK_END)
    .flatMap(partedAtLegends)
    .map((work) => {
      const legend = LEGEND.exec(work.slice(0, 10 * LONGEST_TITLE_BLOCK));
      let start = legend && legend.index < LONGEST_TITLE_BLOCK ? legend.index + legend[0].length : 0;
      const footer = FOOTER.exec(work.slice(start));
      const end = footer ? start + footer.index : work.length;
      if (footer && start === 0) {
        const title = TITLE_BLOCK.exec(work)?.[0].length ?? 0;
        // With nothing after it, the block is the work.
        if (work.slice(title, end).trim() !== "") start = title;
      }
      const body = { start: offset + start, end: offset + end };
      offset += work.length;
      return body;
    });
}

/** A footer may end in any way, but a legend after one starts another work. */
function partedAtLegends(text: string): string[] {
  const works: string[] = [];
  for (let rest = text; ; ) {
    const footer = rest.search(FOOTER);
    const legend = footer < 0 ? -1 : rest.slice(footer).search(LEGEND);
    if (legend < 0) return [...works, rest];
    works.push(rest.slice(0, footer + legend));
    rest = rest.slice(footer + legend);
  }
}

/** The text between two words, without any ruby, notes or legend. */
export function withoutMarkup(gap: string): string {
  return gap.length < 2 && gap !== "｜"
    ? gap
    : gap.replace(LEGEND, "").replace(HIDDEN, (markup) => (markup === NOTE_BREAK ? " " : ""));
}

/** The white space between two words. That is all of the gap, unless it holds markup, a header or a footer. */
export function spaceIn(gap: string): string {
  if (!/\P{White_Space}/u.test(gap)) return gap;
  const shown = withoutMarkup(gap);
  const { start, end } = trimmed(shown, { start: 0, end: shown.length });
  return start === end ? shown : shown.slice(end);
}
