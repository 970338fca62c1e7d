/** Which kanji a reader has been taught at a Japanese school. */
import { PRIMARY_KANJI, SECONDARY_KANJI } from "./kanji-grades.js";

/** The last year of school that a reader has finished. Years 7 to 9 share one list, which completes the jōyō kanji. */
export const GRADES = [1, 2, 3, 4, 5, 6, 9] as const;
export type Grade = (typeof GRADES)[number];

/** 々 is as easy as the kanji that it repeats. ※ stands for a kanji that could not be typed. */
const KANJI = /(?![々〇])[\p{sc=Han}〆※〓]/gu;

let gradeOf: Map<string, number> | undefined;

/** Whether `text` holds a kanji that is taught after `grade`, or never. */
export function isBeyond(grade: Grade, text: string): boolean {
  gradeOf ??= new Map(
    [...PRIMARY_KANJI, SECONDARY_KANJI].flatMap((list, index) => Array.from(list, (kanji) => [kanji, GRADES[index]])),
  );
  return (text.match(KANJI) ?? []).some((kanji) => (gradeOf?.get(kanji) ?? Infinity) > grade);
}
