/** The shared table of rules and those of a model's language, as tests on a place in a text. */

import type { LanguageRules, ModelLanguage } from "../rules/model-language.js";
import type { RuleTable } from "../rules/rule-table.js";
import { DIGIT } from "./shapes/figures.js";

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

/** Thai, Lao, Khmer and Burmese letters. These scripts end a sentence with a space. */
const SPACE_AS_STOP = "[\\u0e01-\\u0eff\\u1000-\\u109f\\u1780-\\u17ff]";

/** What holds in every language. */
const SHARED: RuleTable = {
  uncut: `${DIGIT}{2,200}|${RUN_OF_MARKS}|[㐀-鿿][々〻]`,
  apart: `${RUN_OF_MARKS}|${ENCLOSED}|${BULLET}|[!?！？]{1,200}|[,;:](?<=\\S.)(?=\\s|$)|[。｡、，…「」｢｣『』（）()【】《》〈〉“”]`,
  abbreviation: `${WORD_START}(?:(?:${LEADING})(?<!ca(?=\\. \\D))|${INITIAL}|(?:${TRAILING})(?!\\. \\p{Lu}))`,
  announcement: "[:：,，、]\\s?",
  markedName: MARKED_NAME,
  closingSpace: `(?<=${SPACE_AS_STOP}\\S{0,30})|\\s{1,8}${SPACE_AS_STOP}`,
  // The Penn Treebank's tags, which many treebanks borrow.
  xpos: { name: ["NNP"], symbol: ["SYM"] },
};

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

export interface TextRules {
  tables: readonly RuleTable[];
  uncut: RegExp;
  apart: RegExp;
  remark: RegExp;
  continuation: RegExp;
  endsAbbreviation: PlaceTest;
  endsFinishedClause: PlaceTest;
  endsOpenClause: PlaceTest;
  endsAnnouncement: PlaceTest;
  endsMarkedName: PlaceTest;
  isClosingSpace: PlaceTest;
  /** Most languages have no such space, and are spared the test. */
  isFinalSpace?: PlaceTest;
  /** Whether the emoji from `start` to `end` stand for a noun, as in 🍣を食べた. */
  standsForNoun(text: string, start: number, end: number): boolean;
  respell(text: string): string;
  partsWords: LanguageRules["partsWords"];
}

const compiled = new WeakMap<ModelLanguage, TextRules>();

export function textRules(language: ModelLanguage): TextRules {
  if (!compiled.has(language)) compiled.set(language, compile(language.rules));
  return compiled.get(language) as TextRules;
}

function compile(languages: readonly LanguageRules[]): TextRules {
  const tables = [SHARED, ...languages.flatMap(({ table }) => table ?? [])];
  /** It matches nothing if no table has the entry. */
  const anyOf = (name: Exclude<keyof RuleTable, "emojiAsNoun" | "xpos">): string =>
    tables.flatMap((table) => table[name] ?? []).join("|") || "(?!)";
  const nounPlaces = tables
    .flatMap((table) => table.emojiAsNoun ?? [])
    .map(({ before, after }) => ({ before: endsAt(before), after: startsAt(after) }));
  return {
    tables,
    uncut: new RegExp(anyOf("uncut"), "g"),
    apart: new RegExp(anyOf("apart"), "g"),
    remark: new RegExp(anyOf("remark"), "g"),
    continuation: new RegExp(anyOf("continuation"), "y"),
    endsAbbreviation: endsAt(anyOf("abbreviation"), "u"),
    endsFinishedClause: endsAt(`(?:${anyOf("finishedClause")}) ?`),
    endsOpenClause: endsAt(`(?:${anyOf("openClause")}) ?`),
    endsAnnouncement: endsAt(anyOf("announcement")),
    endsMarkedName: endsAt(anyOf("markedName"), "u"),
    isClosingSpace: startsAt(anyOf("closingSpace")),
    isFinalSpace: tables.some(({ finalSpace }) => finalSpace) ? startsAt(anyOf("finalSpace")) : undefined,
    standsForNoun: (text, start, end) =>
      nounPlaces.some(({ before, after }) => before(text, start) && after(text, end)),
    respell: (text) => languages.reduce((read, { respell }) => respell?.(read) ?? read, text),
    partsWords: languages.find(({ partsWords }) => partsWords)?.partsWords,
  };
}
