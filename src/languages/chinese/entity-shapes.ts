/** The Chinese corpus labels only names, so these rules are all that finds dates and amounts. */
import { shapeFinder } from "../entity-shapes.js";

const NUMERAL = "[\\d〇零一二两兩三四五六七八九十百千万萬亿億]";
const FRESH = `(?<!${NUMERAL}|\\d[.:])`;
const NUMBER = `[数數几幾]?${NUMERAL}(?:${NUMERAL}|,(?=\\d{3})|\\.(?=\\d)|[点點多余餘几幾](?=${NUMERAL})){0,30}`;
const AMOUNT = `${FRESH}${NUMBER}(?:[~〜至到-]${NUMBER})?[多余餘]? ?`;
const SMALL = "(?:\\d\\d?|[〇零一二两兩三四五六七八九十]{1,3})";
const ERA = "(?:公元前?|西元前?|民[国國])";
const YEAR = `(?:${ERA}${NUMBER}|\\d{3,4}|[一二][〇○零一二三四五六七八九]{3}|[今去明前同]) ?年`;
const DAY = ` ?${SMALL} ?[日号號]`;
const MONTH = ` ?${SMALL} ?月(?:${DAY}|份|[初底末]|[上中下]旬)?`;
const PART_OF_DAY = "(?:凌晨|清晨|早上|早晨|上午|中午|下午|傍晚|晚上|[今昨明]晚|夜[里裡]|深夜)";
const MINUTES = `(?:半|整|[钟鐘]|[一三]刻|${SMALL}分(?:${SMALL}秒)?)`;

const DATES = [
  `${YEAR}(?:${MONTH}|[代初底末度])?`,
  MONTH.slice(" ?".length),
  `${ERA}?${SMALL}世[纪紀](?:${SMALL}年代)?|${SMALL}年代`,
  "(?<![\\w/.-])(?:19|20)\\d\\d[-/.](?:0?[1-9]|1[0-2])[-/.][0-3]?\\d(?![\\w/-]|\\.\\d)",
  "(?:[上下本这這][个個]?)?(?:(?:星期|礼拜|禮拜)[一二三四五六日天]|[周週][一二三四五六日末])",
  "[今昨明前后後]天|[今昨]日|[上下本][个個]?[周週月]",
  `(?<!第)${NUMBER}[多余餘]?(?:年(?![级級])|[个個]多?(?:月|星期|世[纪紀])|天|[周週](?!年)|[岁歲])`,
];
// 一点 is also "a little", so an hour in Han numerals needs its minutes or a part of the day.
const TIMES = [
  `${PART_OF_DAY} ?(?:${SMALL}[点點时時]${MINUTES}?|\\d\\d?:[0-5]\\d)`,
  `\\d\\d?[点點时時]${MINUTES}?|${SMALL}[点點]${MINUTES}`,
  "(?<![\\w:])(?:[01]?\\d|2[0-4])(?::[0-5]\\d){1,2}(?![\\w:]|\\.\\d)",
  `(?:${NUMBER}[个個]?[半多]?|半[个個]?)(?:小[时時]|分[钟鐘]|秒[钟鐘]?)`,
];
const CURRENCY =
  "[美欧歐日港韩韓澳加]元|[港台臺][币幣]|新[台臺][币幣]|人民[币幣]|美金|英[镑鎊]|法郎|[卢盧][布比]|泰[铢銖]|[块塊][钱錢]|" +
  "[元圆圓](?![化素论論首])(?:人民[币幣])?";
const MEASURE =
  "(?:平方|立方)?(?:公里|千米|公尺|[厘毫]米|公分|米|英[里尺寸]|海里)|公[斤顷頃吨噸升]|千克|毫[克升]|[克吨噸斤亩畝磅]|[摄攝]氏度|℃|°C";

const STARTS = `${NUMERAL}|[数數几幾半第¥￥$€£今去明前同昨后後上下本这這星礼禮周週]|${ERA}|${PART_OF_DAY}`;

export const chineseEntityShapes = shapeFinder(STARTS, [
  ["PERCENT", `${AMOUNT}%|[百千]分之(?:${NUMBER})|${FRESH}${NUMBER}分之${NUMBER}`],
  ["MONEY", `${AMOUNT}(?:${CURRENCY})|${FRESH}\\d+[块塊]|[¥￥$€£]${NUMBER}`],
  ["QUANTITY", `${AMOUNT}(?:${MEASURE})`],
  ["TIME", `${FRESH}(?:${TIMES.join("|")})`],
  ["DATE", `${FRESH}(?:${DATES.join("|")})`],
  ["ORDINAL", `第${NUMERAL}{1,10}`],
]);
