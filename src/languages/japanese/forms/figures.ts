/** Reads figures that marks join: dates, clock times, fractions, scores and telephone numbers. */
import { countedReadings, counterReading, table } from "./counters.js";
import { digitByDigit, readNumber, type Sounds } from "./numerals.js";

/** The text on each side of a figure. */
export interface Surroundings {
  before: string;
  after: string;
  /** Whether a counter or a unit follows it. */
  counts: boolean;
}

const WEEKDAYS = table("月:ゲツ 火:カ 水:スイ 木:モク 金:キン 土:ド 日:ニチ 祝:シュク");
const BRACKETED_WEEKDAY =
  " ?[(\\[【〔〈<] ?([月火水木金土日祝](?:[・,、/ ]?[月火水木金土日祝])?)(?= ?[)\\]】〕〉>・,、/])";
const WEEKDAY_FOLLOWS = new RegExp(`^${BRACKETED_WEEKDAY}`);
const WEEKDAY_OF_DATE = new RegExp(`(?:[\\d〇一二三四五六七八九十]日|\\d[-/.]\\d\\d?)${BRACKETED_WEEKDAY}`, "g");

const MONTH = "(?:0?[1-9]|1[0-2])";
const DAY = "(?:0?[1-9]|[12]\\d|3[01])";
const FULL_DATE = new RegExp(
  `^(?:[12]\\d{3}([-/.])${MONTH}\\1${DAY}|\\d\\d/${MONTH}/${DAY}|(?:19|20)\\d\\d/${MONTH})$`,
);
const MONTH_AND_DAY = new RegExp(`^${MONTH}[/.]${DAY}$`);
/** Timetables count the hours after midnight on from 24. */
const CLOCK_TIME = /^[0-2]?\d(?::[0-5]\d){1,2}$/;
const TELEPHONE = /^(?:0\d{1,4}(?:-\d{1,4})?-\d{3,4}|\d{2,4}-\d{2,4}-\d{4})$/;
const POSTCODE = /^\d{3}-\d{4}$/;

const BEFORE_FRACTION = /(?:さじ|匙|カップ|約|およそ|わずか|(?:確率|割合|縮尺)[はが]?|(?<![年月週度回次])の) ?$/;
const AFTER_FRACTION =
  /^ ?(?:[にへ](?:減|縮|切|薄|カット|相当|過ぎ|すぎ|満た)|まで(?:減|縮)|の(?:量|大きさ|長さ|重さ|サイズ|確率|割合)|を占|以[上下]|未満|程度|ほど|[くぐ]らい|ずつ|しか|量|強|弱|拍子|サイズ|スケール|[=+×÷])/;
const BEFORE_SCORE = /(?:比|比率|割合|スコア|縮尺)[はがを:]? ?$/;
const AFTER_SCORE =
  /^ ?(?:[でのと].{0,8}?(?:勝[ちっつ利]|[快圧完辛大]勝|負け|敗|破[っりる]|引き分|下し|リード)|の(?:比|割合))/;

/** The whole reading goes to the first of `length` characters. */
export function spanSounds(length: number, reading: string): Sounds {
  const sounds: string[] = [];
  while (sounds.length < length) sounds.push(sounds.length ? "" : reading);
  return sounds;
}

/** Reads each run of digits by `read`. Each mark between them is read `mark`. */
function fieldSounds(figure: string, read: (digits: string, index: number) => string, mark = ""): Sounds {
  return figure
    .split(/\D/)
    .flatMap((digits, index) => [...spanSounds(digits.length, read(digits, index)), mark])
    .slice(0, -1);
}

function cardinal(digits: string): string {
  return readNumber(digits.replace(/^0+(?=\d)/, "")) ?? "";
}

function counted(digits: string, counter: string): string {
  return countedReadings(cardinal(digits), counter, counterReading(counter) ?? "", true).join("");
}

function isFraction(figure: string, { before, after, counts }: Surroundings): boolean {
  if (!/^[1-9]\d*[/⁄][1-9]\d*$/.test(figure) || WEEKDAY_FOLLOWS.test(after)) return false;
  if (figure.includes("⁄")) return true;
  const [numerator, denominator] = figure.split("/").map(Number);
  if (numerator >= denominator) return false;
  return !MONTH_AND_DAY.test(figure) || counts || BEFORE_FRACTION.test(before) || AFTER_FRACTION.test(after);
}

/** `figure` is digits with marks between them. Undefined if it is no more than its numbers, as the range 3-5 is. */
export function compoundSounds(figure: string, surroundings: Surroundings): Sounds | undefined {
  const { before, after } = surroundings;
  if (FULL_DATE.test(figure)) return fieldSounds(figure, (digits, index) => counted(digits, "年月日"[index]));
  if (isFraction(figure, surroundings)) {
    const [numerator, denominator] = figure.split(/\D/).map(cardinal);
    return spanSounds(figure.length, `${denominator}ブンノ${numerator}`);
  }
  if (MONTH_AND_DAY.test(figure) && (figure.includes("/") || WEEKDAY_FOLLOWS.test(after)))
    return fieldSounds(figure, (digits, index) => counted(digits, "月日"[index]));
  const isScore = BEFORE_SCORE.test(before) || AFTER_SCORE.test(after);
  if (CLOCK_TIME.test(figure) && !(isScore && /^[1-9]\d?:[1-9]\d$/.test(figure)))
    return fieldSounds(figure, (digits, index) =>
      index > 0 && digits === "00" ? "" : counted(digits, "時分秒"[index]),
    );
  if (/^\d+(?::\d+)+$/.test(figure) || (isScore && /^\d{1,3}-\d{1,3}$/.test(figure)))
    return fieldSounds(figure, cardinal, "タイ");
  const isCode = TELEPHONE.test(figure) || (POSTCODE.test(figure) && /(?:〒|番号[は:]?) ?$/.test(before));
  return isCode ? digitByDigit(figure) : undefined;
}

/** The place and the reading of each weekday in brackets after a date, as in 5月8日(水) and 11/3(月・祝). */
export function weekdaysIn(text: string): [offset: number, reading: string][] {
  const found: [number, string][] = [];
  for (let match = WEEKDAY_OF_DATE.exec(text); match; match = WEEKDAY_OF_DATE.exec(text)) {
    const days = match[1];
    const start = WEEKDAY_OF_DATE.lastIndex - days.length;
    for (let at = 0; at < days.length; at++) found.push([start + at, WEEKDAYS.get(days[at]) ?? ""]);
  }
  return found;
}

const SIGNS = table("-:マイナス −:マイナス ▲:マイナス △:マイナス +:プラス ±:プラスマイナス");
/** What often has a sign straight after a noun, as in 前年比-3%. */
const SIGNED_AMOUNT = /^ ?(?:[度°%円点]|ドル|パーセント|ポイント|dB|k?g)/;

/** The reading of the sign that `before` ends with. `after` follows the number. A hyphen in a code has none. */
export function signReading(before: string, after: string): string | undefined {
  const sign = before.slice(-1);
  if (!SIGNS.has(sign)) return undefined;
  const rest = before.slice(0, -1);
  if (/[A-Za-z\d-]$/.test(rest) || /^ ?[月日時]|^[-:/]\d/.test(after)) return undefined;
  const standsFree = /(?:^|[ぁ-ゖ 、。,:=~〜(「『【[])$/.test(rest) && !"▲△".includes(sign);
  return standsFree || SIGNED_AMOUNT.test(after) ? SIGNS.get(sign) : undefined;
}
