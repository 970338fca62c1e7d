/** Whether a sentence ends at a stop, a closing quotation mark or an emoji. */
import type { Unit } from "../tokenizer/units/units.js";
import type { UnitRange } from "./layout.js";
import {
  CONTINUATION,
  endsAbbreviation,
  endsAnnouncement,
  endsAt,
  endsFinishedClause,
  endsMarkedName,
  endsOpenClause,
  QUOTATIVE,
  startsAt,
} from "./shapes/rules.js";

export type Verdict = "must" | "may" | "never";

/** The stops, closing brackets and pictures that follow a word. A sentence can end only after the last of them. */
export interface Ending extends UnitRange {
  /** The first stop, if there is one. */
  stop?: number;
  /** The last closing bracket that comes after a stop or a picture. */
  closer?: number;
  picture?: number;
}

export interface Passage {
  text: string;
  all: Unit[];
  /** For each unit, 1 if a word goes on after it. */
  joined: Uint8Array;
  /** The unit of the opening bracket for that of each closing one, and the reverse. */
  partners: Map<number, number>;
}

/** How far to look along quotations in a row. */
const MOST_LISTED = 8;

const UNSPACED = "[\\u0e01-\\u0e4e\\u3005\\u3041-\\u30ff\\u3400-\\u9fff\\uff66-\\uff9f]";
const SENTENCE_START = "(?:^|[\\n。｡！？!?♪]|[.:：]\\s)\\s{0,8}";

const isLowerCase = startsAt("(?:[-–—] )?[a-zß-öø-ÿăđơư]");
const isUnspacedLetter = startsAt(`[「『(（]?${UNSPACED}`);
const endsUnspacedLetter = endsAt(`${UNSPACED}[)）」』]?`);
const endsListNumber = endsAt(
  `${SENTENCE_START}[-*#(]{0,6} ?(?:[A-Z]?[\\d０-９๐-๙][\\d０-９.]{0,8}|[a-zก-ฮ]|[IVXivx]{1,5}) ?`,
);
/** Inside Japanese, Chinese or Thai, a dot after one of these is an abbreviation's or a list number's. */
const endsShortLatin = endsAt("(?<![A-Za-z./])(?:[A-Z][A-Za-z]{0,4}|[a-z]{1,3})|[A-Za-z]\\.[A-Za-z]|[\\d０-９๐-๙ ]");
const startsSentence = endsAt(`${SENTENCE_START}(?:[-–—] ?)?|[。！？!?.][」』”"）)]\\s{0,8}`);
/** As in `a != b`, `page?id` and `x ? y : z`. */
const isOperator = startsAt("(?<=[A-Za-z\\d] ?)[!?][=.:a-z]|(?<=[A-Za-z\\d] )\\? [a-z\\d]");
/** A dot before a capital or a list number, and after a word in lower case or a letter that is no initial. */
const isPlainFullStop = startsAt("(?<=\\s(?:[a-zà-ỹ]{2,30}|[A-Z]))\\. (?:[“(]?[A-ZÀ-ÞĂĐƠƯ]|\\d{1,2}[.)] )");
/** A dot in a few Latin words that an unspaced script then goes on from, as in Asst. Managerに聞く. */
const isInForeignName = startsAt(`(?<=(?<![A-Za-z])[A-Z][A-Za-z]{0,4})\\.[ \\w.]{1,30}${UNSPACED}`);
const isLooseQuote = startsAt(' " ');
/** Faces, hands, hearts, sparkles and notes comment on a clause. Other pictures may only adorn a noun. */
const showsFeeling = startsAt(
  "[^\\p{Extended_Pictographic}\\p{Regional_Indicator}\\d#*]|[\\u{1f600}-\\u{1f64f}\\u{1f910}-\\u{1f92f}\\u{1f970}-\\u{1f97a}\\u{1f44b}-\\u{1f44f}\\u{1f493}-\\u{1f49f}💦💪🎉🎵🎶✨❤♥☺✌❗❓♪]",
  "u",
);
/** A picture after fewer units than this is inside its clause, as in 我❤️你. */
const endsLongClause = endsAt("[^\\n。、，,！？!?]{3} ?");

/** Whether the words from unit `next` on carry on the sentence before them, as と言った does. */
function continues({ text, all, joined }: Passage, next: number, words = CONTINUATION): boolean {
  if (next >= all.length) return false;
  words.lastIndex = all[next].start;
  if (!words.test(text)) return false;
  if (words.lastIndex > all[next].end) return true;
  // One character may only be the start of another word: と goes on, but とんぼ does not.
  return !joined[next];
}

function afterQuotation(passage: Passage, { stop, closer = 0, last }: Ending): Verdict {
  const { text, all, partners } = passage;
  if (continues(passage, last + 1) || isLowerCase(text, all[last + 1].start)) return "never";
  if (/[》〉]/.test(all[closer].key)) return "never";
  // Quotations in a row are a list if the sentence goes on after the last, or began before the first.
  let end = last;
  for (let count = 0; count < MOST_LISTED && (partners.get(end + 1) ?? 0) > end + 1; count++) {
    end = partners.get(end + 1) as number;
  }
  if (end > last && /[」』]/.test(all[end].key) && continues(passage, end + 1)) return "never";
  let opener = partners.get(closer);
  if (opener === undefined) return stop === undefined ? "may" : "must";
  for (let count = 0; count < MOST_LISTED && (partners.get(opener - 1) ?? opener) < opener - 1; count++) {
    opener = partners.get(opener - 1) as number;
  }
  const { start } = all[opener];
  if (startsSentence(text, start) || endsAnnouncement(text, start)) return "must";
  return all[last + 1].spaced && /^\p{Lu}/u.test(text[all[last + 1].start]) && stop !== undefined ? "must" : "may";
}

function afterDot(passage: Passage, stop: number, last: number): Verdict {
  const { text, all } = passage;
  const { start } = all[stop];
  const next = all[last + 1];
  const isEllipsis = all[stop].key.length > 1 || all[stop + 1].key === ".";
  if (isEllipsis) return continues(passage, last + 1) ? "never" : "may";
  if (endsListNumber(text, start) || endsAbbreviation(text, start)) return "never";
  if (endsUnspacedLetter(text, start)) return isLowerCase(text, next.start) && !next.spaced ? "never" : "must";
  if (continues(passage, last + 1)) return "never";
  if (isPlainFullStop(text, start)) return "must";
  if (text[start] === "．") return "may";
  if (!isUnspacedLetter(text, next.start)) return isInForeignName(text, start) ? "never" : "may";
  return endsShortLatin(text, start) ? "never" : "must";
}

function afterPicture(passage: Passage, { first, picture = 0, last }: Ending): Verdict {
  const { text, all } = passage;
  const { start } = all[first];
  if (first === 0 || startsSentence(text, start) || continues(passage, last + 1, QUOTATIVE)) return "never";
  if (endsOpenClause(text, start)) return "never";
  if (endsFinishedClause(text, start)) return "must";
  if (continues(passage, last + 1) || isLowerCase(text, all[last + 1].start)) return "never";
  return showsFeeling(text, all[picture].start) && endsLongClause(text, start) ? "must" : "may";
}

/** What the rules say of a sentence end after `ending`, which some unit follows. With "may", the network decides. */
export function judge(passage: Passage, ending: Ending): Verdict {
  const { text, all } = passage;
  const { stop, closer, picture, last } = ending;
  if (closer !== undefined) return afterQuotation(passage, ending);
  if (stop === undefined) return afterPicture(passage, ending);
  const { start, key } = all[stop];
  if (endsMarkedName(text, all[last].end)) return "never";
  if (key[0] === "." || /[.．]/.test(text[start])) {
    return picture === undefined ? afterDot(passage, stop, last) : "must";
  }
  // In text with a space around every mark, nothing shows whether a straight quote opens or closes.
  if (isLooseQuote(text, all[last].end)) return "may";
  if (key === "。") return continues(passage, last + 1) ? "may" : "must";
  if (continues(passage, last + 1, QUOTATIVE) || isOperator(text, start)) return "never";
  return stop === 0 || (all[stop].spaced && isLowerCase(text, all[last + 1].start)) ? "may" : "must";
}
