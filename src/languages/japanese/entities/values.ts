import type { Entity } from "../../../document/document.js";
import { moneyOf, percentOf } from "./amounts.js";
import { momentOf } from "./dates.js";

const READERS = new Map<string, (text: string) => Entity["value"]>([
  ["DATE", momentOf],
  ["TIME", momentOf],
  ["MONEY", moneyOf],
  ["PERCENT", percentOf],
]);
/** No date or amount is longer, and the words that change one are this near it. */
const LONGEST = 60;
const REACH = 8;

/** The entity is only the end of a number or a date, as after 数 in 数百万円, or is of another calendar. */
const CUT_SHORT = /(?:[\d〇一二三四五六七八九十百千万億兆数何幾]|\d[,.]|紀元前|皇紀|仏暦|民国|旧暦|B\.?C\.?)$/;
const MINUS = /(?:マイナス|[▲△]|(?<![\d%円])[-−])$/;
/** A year that stands alone is a length of time after the first of these, or before the second. */
const BEFORE_LENGTH = /(?:約|およそ|樹齢|築|過去|今後|創業|創立|生誕|没後|前)$/;
const AFTER_LENGTH =
  /^(?:[間余度代]|[前後](?![半期後])|以上|ぶり|近く|ほど|あまり|も[のあ前続]|の(?:歴史|伝統|時)|に(?:わた|渡|一度)|続|経|かけ)/;

/** The value of a date, time, sum of money or percentage in `text`, if the text fixes one. */
export function japaneseValue(text: string, { start, end, label }: Entity): Entity["value"] {
  const read = READERS.get(label);
  if (!read || end - start > LONGEST) return undefined;
  const before = text.slice(Math.max(0, start - REACH), start).normalize("NFKC");
  const written = text.slice(start, end).normalize("NFKC");
  // A space parts a date from its time, and means nothing elsewhere.
  const value = read(written.replace(/(?<=\d)\s+(?=\d)/g, "T").replace(/\s/g, ""));
  if (value === undefined || CUT_SHORT.test(before)) return undefined;
  if (typeof value === "number") return MINUS.test(before) && value > 0 ? -value : value;
  if (!/^\d{4}$/.test(value)) return value;
  const after = text.slice(end, end + REACH);
  if (/^[度代]/.test(after)) return undefined;
  if (!/^[\d〇一二三四五六七八九十百千]/.test(written)) return value;
  const round = /^0\d[05]0$|^1000$/.test(value) && !/^に(?!わた|渡|一度)/.test(after);
  return round || BEFORE_LENGTH.test(before) || AFTER_LENGTH.test(after) ? undefined : value;
}
