/** Edges follow UD Japanese GSD: 約 and ごろ stay outside, a date and its time are two entities, and 3~5% is one. */
import { MERIDIEM, patternFinder } from "../../../layers/entities/patterns.js";
import { CURRENCY } from "./amounts.js";
import { ERA, PART_OF_DAY } from "./dates.js";
import { THOUSANDS_IN_KANJI } from "./numbers.js";

export const NUMERAL = "[\\d〇一二三四五六七八九十百千万億兆壱弐拾萬]";
/** Not in the middle of a number. */
const FRESH = `(?:(?<!${NUMERAL}|\\d[,.:]|[数何])|(?!${NUMERAL}|[数何]))`;
/** The comma of 14、5万円 and 二、三割, between two digits that count up. */
const OR_NEXT = ["123456789", "一二三四五六七八九"]
  .flatMap((digits) => [...digits.slice(1)].map((next, at) => `(?<=${digits[at]})、(?=${next}(?![\\d,]))`))
  .join("|");
const AMOUNT = `(?:数|何)?${NUMERAL}(?:${NUMERAL}|[,.](?=\\d)|(?=、)(?:${THOUSANDS_IN_KANJI}|${OR_NEXT})|(?<=${NUMERAL})[・数](?=${NUMERAL})){0,30}`;
const AMOUNTS = `${FRESH}${AMOUNT}(?:[~〜-]${AMOUNT})?`;
export const SMALL = "(?:\\d\\d?|[〇一二三四五六七八九十]{1,3})";
const ERA_YEAR = `(?:${ERA}) ?(?:元|${SMALL}) ?年`;
const YEAR = "(?:西暦)?(?:\\d{4}|[一二][〇一二三四五六七八九]{3}|二?千[一二三四五六七八九十百]{0,5}) ?年";
export const DAY = ` ?${SMALL} ?日`;
const MINUTES = `(?:半| ?${SMALL} ?分(?: ?${SMALL} ?秒)?)`;
const NOT_AN_HOUR = "(?![間代期点限])";

const DATES = [
  `(?:${ERA_YEAR}|${YEAR}) ?${SMALL} ?月(?:${DAY})?`,
  `${ERA_YEAR}[度代]?`,
  `${SMALL} ?月${DAY}`,
  `(?:(?<![\\w/.-])[HR]|${ERA})\\d\\d?[-/.](?:0?[1-9]|1[0-2])[-/.][0-3]?\\d(?![\\w/-]|\\.\\d)`,
];
const TIMES = [
  `(?:${PART_OF_DAY})の? ?(?:${SMALL} ?時${NOT_AN_HOUR}${MINUTES}?|\\d\\d?(?::[0-5]\\d){1,2})`,
  `(?<![A-Za-z])${MERIDIEM} ?${SMALL}時${NOT_AN_HOUR}${MINUTES}?`,
  `\\d\\d?時${NOT_AN_HOUR}${MINUTES}?|${SMALL}時${MINUTES}`,
];
// 一円 is also "all over", 元 and 両 begin many words, and a pound is also a weight.
const MONEY = [
  `(?![一万]円)${AMOUNTS} ?(?!元|両|ポンド|ドン|リラ|セント)${CURRENCY}(?![ァ-ヶ]ー|ト)(?:${SMALL}(?:銭|セント))?`,
  `[¥￥$€£] ?${AMOUNT}`,
];
// 5G and 3L are as often a network and a size, so only units that are nothing else count.
const MEASURE =
  "(?:[km]?g|[kcm]m|m[lL]|cc|kcal|[KMGT]B|℃)(?![A-Za-z\\d/²³])|(?:キロ|センチ|ミリ)?(?:グラム|メートル|リットル)";

const STARTS = `${NUMERAL}|[数何西HRAaPp¥￥$€£]|${ERA}|${PART_OF_DAY}`;

export const japaneseEntityPatterns = patternFinder(STARTS, [
  ["DATE", `${FRESH}(?:${DATES.join("|")})`],
  ["TIME", `${FRESH}(?:${TIMES.join("|")})`],
  ["MONEY", MONEY.join("|")],
  ["QUANTITY", `(?<![A-Za-z])${AMOUNTS} ?(?:${MEASURE})`],
  ["PERCENT", `${AMOUNTS}(?: ?(?:%|パーセント)|割(?![りるっれら])(?:${SMALL}分(?:${SMALL}厘)?)?)`],
  // Before a counter, the first number is of minutes: 90分の1試合.
  ["PERCENT", `${FRESH}${AMOUNT}分の${AMOUNT}(?!${NUMERAL}|[日回時本分秒曲便話コ]|試合|セット)`],
]);
