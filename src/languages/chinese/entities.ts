/** The Chinese corpus labels only names, so these rules are all that finds dates and amounts. */
import { patternFinder } from "../../layers/entities/patterns.js";
import type { EntityRules } from "../../rules/entity-rules.js";

const NUMERAL = "[\\d〇零一二两兩三四五六七八九十百千万萬亿億]";
/** Not in the middle of a number. */
const FRESH = `(?:(?<!${NUMERAL}|\\d[.:])|(?!${NUMERAL}|[数數几幾半]))`;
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
  "(?:[上下本这這][个個]?)?(?:(?:星期|礼拜|禮拜)[一二三四五六日天]|[周週][一二三四五六日末])",
  "[今昨明前后後]天|[今昨]日|[上下本][个個]?[周週月]",
  `(?<!第)${NUMBER}[多余餘]?(?:年(?![级級])|[个個]多?(?:月|星期|世[纪紀])|天|[周週](?!年)|[岁歲])`,
];
// 一点 is also "a little", so an hour in Han numerals needs its minutes or a part of the day.
const TIMES = [
  `${PART_OF_DAY} ?(?:${SMALL}[点點时時]${MINUTES}?|\\d\\d?:[0-5]\\d)`,
  `\\d\\d?[点點时時]${MINUTES}?|${SMALL}[点點]${MINUTES}`,
  `(?:${NUMBER}[个個]?[半多]?|半[个個]?)(?:小[时時]|分[钟鐘]|秒[钟鐘]?)`,
];
const CURRENCY =
  "[美欧歐日港韩韓澳加]元|[港台臺][币幣]|新[台臺][币幣]|人民[币幣]|美金|英[镑鎊]|法郎|[卢盧][布比]|泰[铢銖]|[块塊][钱錢]|" +
  "[元圆圓](?![化素论論首])(?:人民[币幣])?";
const MEASURE =
  "(?:平方|立方)?(?:公里|千米|公尺|[厘毫]米|公分|米|英[里尺寸]|海里)|公[斤顷頃吨噸升]|千克|毫[克升]|[克吨噸斤亩畝磅]|[摄攝]氏度|℃|°C";

const STARTS = `${NUMERAL}|[数數几幾半第¥￥$€£今去明前同昨后後上下本这這星礼禮周週]|${ERA}|${PART_OF_DAY}`;

export const chineseEntityPatterns = patternFinder(STARTS, [
  ["PERCENT", `${AMOUNT}%|[百千]分之(?:${NUMBER})|${FRESH}${NUMBER}分之${NUMBER}`],
  ["MONEY", `${AMOUNT}(?:${CURRENCY})|${FRESH}\\d+[块塊]|[¥￥$€£]${NUMBER}`],
  ["QUANTITY", `${AMOUNT}(?:${MEASURE})`],
  ["TIME", `${FRESH}(?:${TIMES.join("|")})`],
  ["DATE", `${FRESH}(?:${DATES.join("|")})`],
  ["ORDINAL", `第${NUMERAL}{1,10}`],
]);

/** Between a word and the number that it announces. */
const LINK = "(?:[号號][码碼]?)?[是为為]?[ :)\\]】]{0,3}";
const announcing = (words: string): RegExp => new RegExp(`(?:${words})${LINK}$`);
const COUNTER = "[个個次元块塊万萬人名条條部台分拍杯勺匙碗页頁]|茶匙|英寸";

export const chineseEntityRules: EntityRules = {
  matches: chineseEntityPatterns,
  figures: {
    date: {
      before: /(?:日期|[时時][间間]|截[止至]|生日|[于於在从從自至])[是为為]?[ :]{0,2}$/,
      after: /^ ?(?:\(?(?:[周週]|星期)|\([一二三四五六日]\)|[起前号號日]|之?[前后後]|[上下]午|晚上|[开開]始|截止)/,
    },
    share: {
      before:
        /(?:[约約占佔近之]|[少多高低大小][于於]|[积積量数數长長值额額]的|超[过過]|不[到足]|只有|[仅僅]有?|[减減]少|增加|下降|[总總全][^,。]{1,3}的)了? ?$/,
      after: /^ ?(?:以[上下]|左右|的(?:人|[时時][间間]|[面体體][积積]))/,
    },
    other: { before: announcing("比分|比例|[评評得]分|血[压壓]|第"), after: new RegExp(`^ ?(?:${COUNTER})`) },
  },
  // The mainland's mobile, service and fixed numbers. Taiwan's have the form of the last.
  contacts: {
    phone: /^(?:1[3-9]\d{9}|[48]00\d{7}|0[1-9]\d{7,10})$/,
    unmarkedPhone: /^(?:1|09\d{8}$)/,
    phoneCue: { before: announcing("[电電][话話]|手[机機]|座[机機]|[传傳]真|[热熱专專][线線]|[拨撥]打|致[电電]") },
    otherCue: { before: announcing("[订訂][单單]|[单單编編账帳卡学學][号號]|QQ|ID") },
    matches: patternFinder("\\d", [
      ["POSTCODE", `(?<=(?:[邮郵](?:政)?[编編][码碼]?|[邮郵][递遞][区區][号號])${LINK})\\d{3}(?:-?\\d{2,3})?(?!\\d)`],
      ["POSTCODE", "(?<=(?:[路街道]\\d{1,4}[号號]|\\d室)[ ,(]{1,2})\\d{6}(?=$|[ ,。)])"],
      [
        "PHONE",
        `(?<=(?:[热熱][线線]|[拨撥]打|致[电電]|[电電][话話])${LINK})[19]\\d{2,4}(?!\\d|[-. ]\\d|${COUNTER}|[多余餘年])`,
      ],
    ]),
  },
};
