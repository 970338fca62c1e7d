/** Days, weeks, months and years that count from today, or from a day that the text has named. */
import type { Entity, Span } from "../../../document/document.js";
import { wordRanges } from "../../../document/word-ranges.js";
import { patternFinder } from "../../../layers/entities/patterns.js";
import { DAY, NUMERAL, SMALL } from "./patterns.js";

const RELATIVE_DAY =
  "一昨日|明[々明]?後日|[昨今本明翌先]日|おととい|おとつい|きのう|きょう|あした|あす|あさって|しあさって";
const WEEKDAY = "[月火水木金土日]曜日?";
const RELATIVE_DATES = [
  RELATIVE_DAY,
  `(?:先々|再来|[先今来翌])週(?:末|の?${WEEKDAY})?|${WEEKDAY}`,
  `(?:先々|再来|[先今来翌])月(?:末|[上中下初]旬|の?${DAY}(?!間))?`,
  `(?:(?:一昨|再来|[昨去今本来翌])年|おととし|ことし)(?:[度末]|${SMALL}月(?:${DAY}|末)?)?`,
];
const findRelative = patternFinder("[一明昨今本翌先再来去おきあしこ月火水木金土日]", [
  ["DATE", RELATIVE_DATES.join("|")],
  ["TIME", `(?:今朝|[今昨][夜晩])(?!の? ?${NUMERAL})`],
]);
/** 今日 is also "these days". */
const NOWADAYS = /^今日(?:的|では|に(?:至|いた|おい|おけ))/;

/** A long unit may go on after its date, as in 来週中 and 明日午後. */
const SUFFIX = /^(?:[中内頃分付朝夜]|ごろ|以[降内前後]|[前後]半|午[前後]|限[り定]|いっぱい)/;

/** A date must be whole words, which 明日 is not in 明日香, nor 本日 in 日本日記. With no `words`, only kanji count. */
export function relativeDates(text: string, words: Span[]): Entity[] {
  const rangeOf = wordRanges(words);
  return findRelative(text).filter((date) => {
    const { start, end } = date;
    if (NOWADAYS.test(text.slice(start, end + 3))) return false;
    if (!words.length) return !/[ぁ-ゖ]/.test(text[start]);
    const { first, last } = rangeOf(date);
    return words[first]?.start === start && (words[last].end === end || SUFFIX.test(text.slice(end, end + 4)));
  });
}
