/** The tables of all the languages, as tests on a place in a text. */
import { chineseShapes } from "../../languages/chinese/shapes.js";
import { japaneseShapes } from "../../languages/japanese/shapes.js";
import { thaiShapes } from "../../languages/thai/shapes.js";
import { vietnameseShapes } from "../../languages/vietnamese/shapes.js";
import { DIGIT } from "./figures.js";
import type { ShapeTable } from "./table.js";

const WORD_START = "(?<![A-Za-zÀ-ỹ\\u0300-\\u036f])";
/** These always have more of the sentence after them. */
const LEADING =
  "Mrs?|Ms|Drs?|Prof|St|Mt|Rev|Gen|Capt|Col|Lt|Sgt|Gov|Sen|Rep|Pres|Messrs|Mme|Ft|vs|VS|Vs|cf|Cf|e\\.g|i\\.e|feat|ft|approx|ca";
/** These may also close a sentence, but then a capital follows. */
const TRAILING =
  "al|etc|Inc|Ltd|Co|Corp|Bros|Jr|Sr|Nos?|no|[Vv]ol|[Vv]er|[Ff]igs?|Eq|Ch|Sec|pp?|eds?|[Tt]el|TEL|Ave|Dept|Univ|[ap]\\.m|Ph\\.D|Jan|Feb|Mar|Apr|Aug|Sept?|Oct|Nov|Dec";
/** After a figure or a word in lower case, a capital may be a unit or a grade, unless an initial or lower case follows. */
const INITIAL = "(?<![\\d°] ?|(?<!\\p{L})(?=\\p{Ll})\\p{sc=Latin}{1,30} )[A-ZＡ-Ｚ]|[A-Z](?=\\. ?[A-Z]\\.|\\. \\p{Ll})";
const RUN_OF_MARKS = "\\.{2,200}|…{2,200}|‥{2,200}|[—―─]{2,200}";
/** A number or a letter in a ring or in brackets: ①, ⑴, ❶, ⓐ, ㊀, ㋐. */
const ENCLOSED =
  "[\\u2460-\\u24ff\\u2776-\\u2793\\u3220-\\u3229\\u3251-\\u325f\\u3280-\\u3289\\u32b1-\\u32bf\\u32d0-\\u32fe]";
/** Some marks are bullets anywhere, and some only where an item can start. A run is none: ○○さん hides a name. */
const BULLETS = "[•‣◦■□◆◇▼▽▶▷►※✓☐・･·●○◎▲△★☆＊*+＋→⇒†]";
const BULLET = `${BULLETS}(?<=(?:^|[\\s。:：]).|(?<!${BULLETS})[•‣◦■□◆◇▼▽▶▷►※✓☐])(?!${BULLETS}|(?<=[+＋])${DIGIT})`;
/** A letter of Thai, Japanese or Chinese. */
export const UNSPACED = "[\\u0e01-\\u0e4e\\u3005\\u3041-\\u30ff\\u3400-\\u9fff\\uff66-\\uff9f]";
const INTERJECTIONS = "Hello|Hi|Bye|Thanks|Sorry|Yes|Yeah|Good|Great|Nice|Wow|Oops";
/** A capitalised word and its !, where the text plainly goes on: in lower case, or with the rest of a name. */
const MARKED_NAME = [
  `(?<![A-Za-z])[A-Z][A-Za-z]{2,20}[!！](?= (?=\\p{sc=Latin})\\p{Ll}| ?[A-Z][A-Za-z !]{1,20}${UNSPACED})`,
  `[A-ZＡ-Ｚ][a-zａ-ｚ]{2,20}(?<!${INTERJECTIONS})(?:[!！](?=[ァ-ヺ])|!(?=[A-Z㐀-鿿]| [A-Z]{3}))`,
].join("|");

/** What holds in every script. */
const SHARED: ShapeTable = {
  uncut: `${DIGIT}{2,200}|${RUN_OF_MARKS}`,
  apart: `${RUN_OF_MARKS}|${ENCLOSED}|${BULLET}|[!?！？]{1,200}|[,;:](?<=\\S.)(?=\\s|$)|[。｡、，…「」｢｣『』（）()【】《》〈〉“”]`,
  abbreviation: `${WORD_START}(?:(?:${LEADING})(?<!ca(?=\\. \\D))|${INITIAL}|(?:${TRAILING})(?!\\. \\p{Lu}))`,
  announcement: "[:：,，、]\\s?",
  markedName: MARKED_NAME,
};

export const TABLES: ShapeTable[] = [SHARED, japaneseShapes, chineseShapes, thaiShapes, vietnameseShapes];

type PatternName = Exclude<keyof ShapeTable, "pictureAsNoun" | "xpos">;

/** It matches nothing if no table has the entry. */
function anyOf(name: PatternName): string {
  return TABLES.flatMap((table) => table[name] ?? []).join("|") || "(?!)";
}

export type PlaceTest = (text: string, offset: number) => boolean;

/** Whether the pattern matches from the offset on. It is compiled when first used, and most texts use few. */
export function startsAt(source: string, flags = ""): PlaceTest {
  let pattern: RegExp | undefined;
  return (text, offset) => {
    pattern ??= new RegExp(source, `y${flags}`);
    pattern.lastIndex = offset;
    return pattern.test(text);
  };
}

/** Whether the pattern matches just before the offset. */
export function endsAt(source: string, flags = ""): PlaceTest {
  return startsAt(`(?<=${source})`, flags);
}

export const UNCUT = new RegExp(anyOf("uncut"), "g");
export const APART = new RegExp(anyOf("apart"), "g");
export const REMARK = new RegExp(anyOf("remark"), "g");
export const CONTINUATION = new RegExp(anyOf("continuation"), "y");

export const endsAbbreviation = endsAt(anyOf("abbreviation"), "u");
export const endsFinishedClause = endsAt(`(?:${anyOf("finishedClause")}) ?`);
export const endsOpenClause = endsAt(`(?:${anyOf("openClause")}) ?`);
export const endsAnnouncement = endsAt(anyOf("announcement"));
export const endsMarkedName = endsAt(anyOf("markedName"), "u");
export const isClosingSpace = startsAt(anyOf("closingSpace"));

const NOUN_PLACES = TABLES.flatMap((table) => table.pictureAsNoun ?? []).map(({ before, after }) => ({
  before: endsAt(before),
  after: startsAt(after),
}));

/** Whether the pictures from `start` to `end` stand for a noun, as in 🍣を食べた. */
export function standsForNoun(text: string, start: number, end: number): boolean {
  return NOUN_PLACES.some(({ before, after }) => before(text, start) && after(text, end));
}
