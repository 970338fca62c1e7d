import type { Entity } from "../../../document/document.js";
import { moneyOf, percentOf } from "./amounts.js";
import { amountIn, type Context, isCutShort, TIME_AFTER, timeIn, yearIn } from "./context.js";
import { momentOf } from "./dates.js";

/** No date or amount is longer, and the words that change one are this near it. */
const LONGEST = 60;
const REACH = 30;

function amountBy(read: (text: string) => number | undefined): (context: Context) => number | undefined {
  return ({ before, written, after }) => {
    // What a hyphen means depends on what precedes it, whether or not the entity holds it.
    const [, hyphen, rest] = /^([-−]?)(.*)$/s.exec(written) ?? [];
    const value = read(rest);
    return value === undefined ? undefined : amountIn(value, { before: before + hyphen, written: rest, after });
  };
}

function moment(context: Context): string | undefined {
  const value = momentOf(context.written);
  if (value && /^\d{4}$/.test(value)) return yearIn(value, context);
  if (value && !value.includes(":")) return value;
  if (TIME_AFTER.test(context.after)) return undefined;
  return value?.includes("T") ? value : timeIn(value, context);
}

const READERS = new Map<string, (context: Context) => Entity["value"]>([
  ["DATE", moment],
  ["TIME", moment],
  ["MONEY", amountBy(moneyOf)],
  ["PERCENT", amountBy(percentOf)],
]);

/** The value of a date, time, sum of money or percentage in `text`, if the whole expression is understood and fixes one. */
export function japaneseValue(text: string, { start, end, label }: Entity): Entity["value"] {
  const read = READERS.get(label);
  if (!read || end - start > LONGEST) return undefined;
  // NFKC would make the figure of ①500円 part of the sum.
  const part = (from: number, to: number): string =>
    text.slice(Math.max(0, from), to).replace(/[①-⒛]/g, "・").normalize("NFKC");
  const before = part(start - REACH, start);
  if (isCutShort(before, part(start, end))) return undefined;
  // A space parts a date from its time, and means nothing elsewhere.
  const written = part(start, end)
    .replace(/(?<=\d)\s+(?=\d)/g, "T")
    .replace(/\s/g, "");
  return read({ before, written, after: part(end, end + REACH) });
}
