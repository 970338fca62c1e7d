/** How the words around a date, time or amount change its value, or take it away. Texts are in NFKC. */
import { MERIDIEM } from "../../../layers/entities/patterns.js";
import { PART_OF_DAY, timeOf } from "./dates.js";

export interface Context {
  before: string;
  written: string;
  after: string;
}

const NUMERAL = "[\\d〇一二三四五六七八九十百千万億兆]";
const DASH = "[~〜\\-−‐–—―ー]";
const TO = ` ?(?:${DASH}|から|より|ないし) ?`;

const IN_A_NUMBER = new RegExp(`(?:${NUMERAL}|[数何幾]|\\d[,.])$`);
const OTHER_CALENDAR = /(?:紀元前|皇紀|仏暦|民国|旧暦|B\.?C\.?)$/;

/** Whether the entity is only the end of a number, as after 数 in 数百万円, or is a date of another calendar. */
export function isCutShort(before: string, written: string): boolean {
  return OTHER_CALENDAR.test(before) || (IN_A_NUMBER.test(before) && !/^(?:[午朝昼夕夜晩深$¥€£]|[AP]M)/i.test(written));
}

/** The amount ends a pair such as 14、5万円, a range, a fraction or a vague sum, has no one sign, or is a table's unit. */
const AMOUNT_BEFORE = new RegExp(
  `(?:${NUMERAL}(?:[、・/]|分の| ?[~〜] ?|${DASH})|[万億兆] |(?<![\\w.])\\.|うん|ウン|[±▼▽]|\\+/?-|プラスマイナス|単位[:は]? ?)$`,
);
const AMOUNT_AFTER = new RegExp(
  `^(?:${[
    // Somewhere above or below it.
    "台(?![湾風所本])|代(?![金引理行表わ])|[強弱](?![化制調力点いくかめま])|余(?![っる分計裕])|あまり|有余|近[くい]|足らず|たらず",
    "そこそこ|ちょっと|ちょい|少々|[前後]半|半ば|単位",
    // More of it follows: a part, a smaller unit, or a multiplier.
    `半(?![額分年日])|数[十百千銭]|ポイント(?!還元|付|バック|アップ)|pt|${NUMERAL}{1,3}(?:[銭厘毛角朱文]|セント|ペンス)|\\d\\d?(?:$|[ぁ-ゖ。、])`,
  ].join("|")})`,
);
/** After a bare figure, as in $5 million and ¥3〜5万. */
const FIGURE_AFTER = new RegExp(
  `^(?: ?(?:[KkMmBb]n?|[mbt]r?illion|thousand)(?![A-Za-z])|${NUMERAL}|[,.]\\d|${TO}${NUMERAL})`,
);

/** -1 after a minus, 1 with no sign or after a hyphen that only joins, and nothing if it may be either. */
function signAfter(before: string): 1 | -1 | undefined {
  if (/(?:マイナス|[▲△]) ?$/.test(before)) return -1;
  if (/(?<![ァ-ヺー])ー$/.test(before)) return /[%円]ー$/.test(before) ? 1 : undefined;
  const [, lead, dash] = /^(.*)([-−‐–—―])$/s.exec(before) ?? [];
  if (!dash) return 1;
  // A range, as in 100円-200円, or the letter of a plan or a size.
  if (/(?:[%円割]|ドル|ユーロ|パーセント|(?<![A-Za-z])[A-Za-z])$/.test(lead)) return 1;
  if (/[—―]/.test(dash) || /[%円-] ?$/.test(lead)) return undefined;
  // After the name of an item, a hyphen may only lead to its price.
  const afterName = /[\p{L}\p{N}]$/u.test(lead) && !/(?:[ぁ-ゖ比率益差額計約]|収支|残高|[割値差]引)$/.test(lead);
  return afterName && dash !== "−" ? undefined : -1;
}

export function amountIn(value: number, { before, written, after }: Context): number | undefined {
  if (AMOUNT_BEFORE.test(before) || AMOUNT_AFTER.test(after)) return undefined;
  if (/\d$/.test(written) && FIGURE_AFTER.test(after)) return undefined;
  // Spaces may part the thousands, as in 1 200円.
  if (/(?<![\d\-/:.])\d{1,3} $/.test(before) && /^\d{3}(?![\d,])/.test(written)) return undefined;
  const sign = signAfter(before);
  return sign && (value > 0 ? sign * value : value);
}

/** A year that stands alone is a length of time after the first of these, or before the second. */
const BEFORE_LENGTH = /(?:約|およそ|樹齢|築|過去|今後|創業|創立|生誕|没後|前)$/;
const AFTER_LENGTH =
  /^(?:[間余度代強弱]|[前後](?![半期後])|以上|ぶり|近く|足らず|ほど|あまり|も[のあ前続]|の(?:歴史|伝統|時)|に(?:わた|渡|一度)|続|経|かけ)/;

export function yearIn(value: string, { written, after, before }: Context): string | undefined {
  if (/^[度代]/.test(after)) return undefined;
  if (!/^[\d〇一二三四五六七八九十百千]/.test(written)) return value;
  const round = /^0\d[05]0$|^1000$/.test(value) && !/^に(?!わた|渡|一度)/.test(after);
  return round || BEFORE_LENGTH.test(before) || AFTER_LENGTH.test(after) ? undefined : value;
}

/** The time is only near the one written, or more of it follows. */
export const TIME_AFTER = new RegExp(
  `^(?:台(?![湾風])|前(?!後)|過ぎ|すぎ|近く|間|半|を?(?:回|まわ)っ|少し前|${NUMERAL}{1,3}[分秒]|[、~〜]\\d分| ?${MERIDIEM})`,
);

const CLOCK = `${NUMERAL}{1,3}(?:時(?:半|${NUMERAL}{1,3}分)?|(?::\\d\\d){1,2})`;
const RANGE_START = new RegExp(
  `((?:(?:${PART_OF_DAY}|${MERIDIEM})の? ?)?${CLOCK}(?: ?${MERIDIEM})?|正午)(?:頃|ごろ)?${TO}$`,
);
/** An hour from 1 to 12, with no part of the day and no leading zero. */
const BARE_HOUR = /^(?:[1-9]|1[0-2]|[一二三四五六七八九]|十[一二]?)[時:]/;
const LATE = /午後|[夕夜晩昼]|(?<![A-Za-z])p\.?m(?![A-Za-z])/i;
/** After such an hour a small one is likely to be in the afternoon, as in 9:00〜12:00、1:00〜5:00. */
const IN_THE_DAY = /(?<![\d:])(?:[7-9]|1[0-2])[:時]/;
const LATE_END = new RegExp(`^${TO}[\\d:]{1,8} ?[Pp]\\.?[Mm]`);
const STOPWATCH = /(?:タイム|記録|ラップ|ペース|(?:再生|所要|演奏|収録|経過)時間|残り)[はが]?[ :]{0,2}$/;

/** `value` is that of the time alone. A bare hour that ends a range is the first such hour after the range's start. */
export function timeIn(value: string | undefined, { before, written, after }: Context): string | undefined {
  if (STOPWATCH.test(before)) return undefined;
  if (!BARE_HOUR.test(written) || /m\.?$/i.test(written)) return value;
  const opening = RANGE_START.exec(before)?.[1].replaceAll(" ", "");
  const start = opening && timeOf(opening);
  if (start && !BARE_HOUR.test(opening.replace(/.*m\.?$/i, ""))) {
    const both = [`AM${written}`, `PM${written}`].flatMap((each) => timeOf(each) ?? []);
    // The 24-hour clock goes on as it began, past midnight too.
    if (value && /^\d+:\d+$/.test(opening)) return value > start || start >= "17" ? value : undefined;
    return both.find((each) => each > start) ?? both[0];
  }
  if (value && ((start && value < start) || (value < "07" && IN_THE_DAY.test(before)))) return undefined;
  return LATE.test(before) || LATE_END.test(after) ? undefined : value;
}
