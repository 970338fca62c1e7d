/** Dates and times of day in ISO 8601. Texts are in NFKC. */
import { NUMBER, numberOf } from "./numbers.js";

/** Each with its first day. An era runs to the first day of the next, as 1912-07-30 was in both Meiji and Taishō. */
const ERAS = [
  { names: ["明治", "M"], first: "1868-01-25" },
  { names: ["大正", "T"], first: "1912-07-30" },
  { names: ["昭和", "S"], first: "1926-12-25" },
  { names: ["平成", "H"], first: "1989-01-08", lastOfOld: "1989-01-07" },
  { names: ["令和", "R"], first: "2019-05-01", lastOfOld: "2019-04-30" },
];
/** Before this year the months and days of an era were those of the lunar calendar. */
const GREGORIAN = 1873;
const WEEKDAYS = "日月火水木金土";

export const ERA = ERAS.map(({ names }) => names[0]).join("|");
const ERA_OR_LETTER = ERAS.flatMap(({ names }) => names).join("|");
const WEEKDAY = `(?:\\(?(?<weekday>[${WEEKDAYS}])(?:曜日?)?(?:[・、]?祝日?)?\\)?)?`;
const ABOUT = "(?:頃|ごろ|付け?|現在)?";
/** The same year in the other calendar may follow in brackets, as in 2024年(令和6年)4月. */
const ASIDE = "(?:\\([^()]{1,12}\\))?";

const DATES = [
  `(?:西暦|(?<era>${ERA_OR_LETTER}))?(?<year>元|${NUMBER})${ASIDE}年${ASIDE}` +
    `(?:の?(?<month>${NUMBER})月(?:の?(?<day>${NUMBER})日${WEEKDAY})?)?`,
  `(?<era>${ERA_OR_LETTER})?(?<year>\\d{1,4})(?<mark>[-/.])(?<month>\\d\\d?)\\k<mark>(?<day>\\d\\d?)${WEEKDAY}`,
  "(?<year>\\d{4})(?:/|-(?=\\d\\d))(?<month>\\d\\d?)",
].map((form) => new RegExp(`^${form}${ABOUT}$`));

export const PART_OF_DAY = "午前|午後|早朝|今朝|朝|昼|夕方|夕刻|今夜|今晩|昨夜|昨晩|深夜|真夜中|夜中|夜|晩|未明";
const TIME = new RegExp(
  `^(?:(?<part>${PART_OF_DAY}|[AP]M)の?)?` +
    `(?:(?<hour>${NUMBER})時(?:(?<half>半)|(?<minute>${NUMBER})分(?:(?<second>${NUMBER})秒)?)?` +
    `|(?<clock>\\d\\d?(?::\\d\\d){1,2}|\\d\\d?(?=[AP]M)))(?<after>[AP]M)?(?:頃|ごろ|ちょうど|現在)?$`,
  "i",
);

const whole = (text: string): number => numberOf(text, { exact: true }) ?? Number.NaN;
const within = (value: number, low: number, high: number): boolean =>
  Number.isInteger(value) && value >= low && value <= high;
const padded = (value: number, width = 2): string => String(value).padStart(width, "0");

/** A year, a month or a day: 2024, 2024-04 or 2024-04-01. A date with no year has no value. */
export function dateOf(text: string): string | undefined {
  const parts = DATES.map((form) => form.exec(text)?.groups).find(Boolean);
  if (!parts) return undefined;
  const era = ERAS.findIndex(({ names }) => names.includes(parts.era));
  const count = parts.year === "元" && era >= 0 ? 1 : whole(parts.year);
  const year = era < 0 ? count : Number.parseInt(ERAS[era].first, 10) + count - 1;
  // With fewer than three digits it may be short for any century's, or be a number of years.
  if (!within(count, era < 0 && !text.startsWith("西暦") ? 100 : 1, 2999) || /[,.・]/.test(parts.year))
    return undefined;
  let date = padded(year, 4);
  if (parts.month) {
    const month = whole(parts.month);
    const day = whole(parts.day ?? "1");
    if (!within(month, 1, 12) || !within(day, 1, 31) || (era >= 0 && year < GREGORIAN)) return undefined;
    const moment = new Date(`${date}-${padded(month)}-${padded(day)}T00:00Z`);
    if (moment.getUTCDate() !== day) return undefined;
    if (parts.weekday && WEEKDAYS[moment.getUTCDay()] !== parts.weekday) return undefined;
    date += parts.day ? `-${padded(month)}-${padded(day)}` : `-${padded(month)}`;
  }
  return era < 0 || isInEra(date, era) ? date : undefined;
}

function isInEra(date: string, era: number): boolean {
  const next = ERAS[era + 1];
  const last = next ? (next.lastOfOld ?? next.first) : "9999-12-31";
  return date >= ERAS[era].first.slice(0, date.length) && date <= last.slice(0, date.length);
}

/** For each part of the day, the hours of the 24-hour clock that it can mean. */
const HOURS: [RegExp, number[]][] = [
  [/午前|AM/i, [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]],
  [/午後|PM/i, [12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23]],
  [/朝|未明/, [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]],
  [/昼/, [10, 11, 12, 13, 14, 15]],
  [/夕/, [15, 16, 17, 18, 19]],
  [/夜|晩/, [17, 18, 19, 20, 21, 22, 23, 0, 1, 2, 3, 4]],
];

/** 15:30 or 15:30:05. A bare 3時 may be in the morning or the afternoon, and has no value. */
export function timeOf(text: string): string | undefined {
  if (/^正午(?:頃|ごろ)?$/.test(text)) return "12:00";
  const parts = TIME.exec(text.replace(/([AP])\.M\.?/i, "$1M"))?.groups;
  if (!parts) return undefined;
  const written = parts.clock?.split(":") ?? [parts.hour, parts.half ? "30" : (parts.minute ?? "0"), parts.second];
  const [count, minute = 0, second] = written.filter(Boolean).map(whole);
  const part = parts.part ?? parts.after;
  let hour: number | undefined = count;
  if (parts.part && parts.after) return undefined;
  if (part) {
    // People mean both noon and midnight by 午前12時, and by 午後12時.
    if (count === 12 && part.startsWith("午")) return undefined;
    const hours = HOURS.find(([name]) => name.test(part))?.[1];
    hour = hours?.find((each) => each === count || (count <= 12 && each % 12 === count % 12));
  } else if (!parts.clock && within(count, 1, 12) && !parts.hour.startsWith("0")) return undefined;
  if (hour === undefined || !within(hour, 0, 23) || !within(minute, 0, 59) || !within(second ?? 0, 0, 59))
    return undefined;
  return [hour, minute, ...(second === undefined ? [] : [second])].map((each) => padded(each)).join(":");
}

/** A date, a time, or both, as in 2024-04-01T15:30. */
export function momentOf(text: string): string | undefined {
  const alone = dateOf(text) ?? timeOf(text);
  if (alone) return alone;
  for (let cut = 1; cut < text.length; cut++) {
    const date = dateOf(text.slice(0, cut));
    const time = date?.length === "2024-04-01".length && timeOf(text.slice(cut).replace(/^[の、T]/, ""));
    if (time) return `${date}T${time}`;
  }
  return undefined;
}
