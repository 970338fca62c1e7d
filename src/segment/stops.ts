/** Whether a sentence ends at a stop, a closing quotation mark or an emoji. */
import type { Units } from "../tokenizer/units/unit.js";
import type { UnitRange } from "./layout.js";
import { DIGIT } from "./shapes/figures.js";
import { endsAt, startsAt, type TextRules, UNSPACED } from "./text-rules.js";

export type Verdict = "must" | "may" | "never";

/** The stops, closing brackets and emoji that follow a word. A sentence can end only after the last of them. */
export interface Ending extends UnitRange {
  /** The first stop, if there is one. */
  stop?: number;
  /** The last closing bracket that comes after a stop or an emoji. */
  closer?: number;
  emoji?: number;
}

export interface Passage {
  text: string;
  units: Units;
  /** For each unit, 1 if a word goes on after it. */
  joined: Int32Array;
  /** The unit of the opening bracket for that of each closing one, and the reverse. */
  partners: Map<number, number>;
  rules: TextRules;
}

/** How far to look along quotations in a row. */
const MAX_LISTED = 8;

const SENTENCE_START = "(?:^|[\\n。｡！？!?♪]|[.:：]\\s)\\s{0,8}";

const isLowerCase = startsAt("(?:[-–—] )?(?=\\p{sc=Latin})\\p{Ll}", "u");
const isCapital = startsAt("(?<=\\s)\\p{Lu}", "u");
/** Inside Japanese, Chinese or Thai, a dot after a digit or a few Latin letters is an abbreviation's or a list number's. */
const isForeignDot = startsAt(
  `(?<=(?<![A-Za-z./])(?:[A-Z][A-Za-z]{0,4}|[a-z]{1,3})|[A-Za-z]\\.[A-Za-z]|${DIGIT})\\. ?${UNSPACED}`,
);
const touchesUnspacedLetter = startsAt(`(?<=${UNSPACED}[)）」』]?)|\\. ?${UNSPACED}`);
/** Between a word and a capital. The network agrees, but a certain end spares the line a second encoding. */
const isPlainFullStop = startsAt("(?<=\\s\\p{Ll}{2,30})\\. [“(]?\\p{Lu}", "u");
const endsListNumber = endsAt(
  `${SENTENCE_START}[-*#(]{0,6} ?(?:[A-Z]?${DIGIT}(?:${DIGIT}|\\.){0,8}|[a-zａ-ｚⅠ-ⅿ]|[IVXivx]{1,5}) ?`,
);
const startsSentence = endsAt(`${SENTENCE_START}(?:[-–—] ?)?|[。！？!?.][」』”"）)]\\s{0,8}`);
/** As in `a != b`, `page?id` and `x ? y : z`. */
const isOperator = startsAt("(?<=[A-Za-z\\d] ?)[!?][=.:a-z]|(?<=[A-Za-z\\d)] )\\? [a-z\\d]");
/** In text with a space around every mark, nothing shows whether a straight quote opens or closes. */
const isLooseQuote = startsAt(' " ');
/** Faces, hands, hearts, sparkles and notes comment on a clause. Other emoji may only adorn a noun. */
const showsFeeling = startsAt(
  "[^\\p{Extended_Pictographic}\\p{Regional_Indicator}\\d#*]|[\\u{1f600}-\\u{1f64f}\\u{1f910}-\\u{1f92f}\\u{1f970}-\\u{1f97a}\\u{1f44b}-\\u{1f44f}\\u{1f493}-\\u{1f49f}💦💪🎉🎵🎶✨❤♥☺✌❗❓♪]",
  "u",
);
/** An emoji after a single letter is inside its clause, as in I ❤️ NY. */
const endsLongClause = endsAt("[^\\n。、，,！？!?][^\\s。、，,！？!?] ?");

/** Whether the words from unit `next` on carry on the sentence before them, as と言った does. */
function continues({ text, units, joined, rules: { continuation } }: Passage, next: number): boolean {
  if (next >= units.length) return false;
  continuation.lastIndex = units.starts[next];
  if (!continuation.test(text)) return false;
  // One character may only be the start of another word: と goes on, but とんぼ does not.
  return continuation.lastIndex > units.ends[next] || !joined[next];
}

function afterQuotation(passage: Passage, { stop, closer = 0, last }: Ending): Verdict {
  const { text, units, partners, rules } = passage;
  if (isLowerCase(text, units.starts[last + 1]) || /[》〉]/.test(units.keys[closer])) return "never";
  // Quotations in a row are a list if the sentence goes on after the last.
  let end = last;
  for (let count = 0; count < MAX_LISTED && (partners.get(end + 1) ?? 0) > end + 1; count++) {
    end = partners.get(end + 1) as number;
  }
  if (end > last && /[」』]/.test(units.keys[end]) && continues(passage, end + 1)) return "never";
  const opener = partners.get(closer);
  if (stop !== undefined && (opener === undefined || isCapital(text, units.starts[last + 1]))) return "must";
  if (opener === undefined) return "may";
  const start = units.starts[opener];
  return startsSentence(text, start) || rules.endsAnnouncement(text, start) ? "must" : "may";
}

function afterDot({ text, units, rules }: Passage, stop: number): Verdict {
  const start = units.starts[stop];
  const key = units.keys[stop];
  if (key.length > 1 || units.keys[stop + 1] === ".") return "may";
  if (endsListNumber(text, start) || rules.endsAbbreviation(text, start) || isForeignDot(text, start)) return "never";
  return touchesUnspacedLetter(text, start) || isPlainFullStop(text, start) ? "must" : "may";
}

function afterEmoji({ text, units, rules }: Passage, { first, emoji = 0, last }: Ending): Verdict {
  const start = units.starts[first];
  if (rules.endsOpenClause(text, start)) return "never";
  if (rules.endsFinishedClause(text, start)) return "must";
  if (isLowerCase(text, units.starts[last + 1])) return "never";
  return showsFeeling(text, units.starts[emoji]) && endsLongClause(text, start) ? "must" : "may";
}

/** What the rules say of a sentence end after `ending`, which some unit follows. With "may", the network decides. */
export function judge(passage: Passage, ending: Ending): Verdict {
  const { text, units, rules } = passage;
  const { stop, closer, emoji, last } = ending;
  if (continues(passage, last + 1)) {
    // A writer may open a sentence with a particle, so a full stop after a clause is left to the network.
    return units.keys[last] === "。" && rules.endsFinishedClause(text, units.starts[last]) ? "may" : "never";
  }
  if (closer !== undefined) return afterQuotation(passage, ending);
  if (stop === undefined) return afterEmoji(passage, ending);
  const start = units.starts[stop];
  const key = units.keys[stop];
  if ((key[0] === "." || text[start] === "．") && emoji === undefined) return afterDot(passage, stop);
  if (rules.endsMarkedName(text, units.ends[last]) || isOperator(text, start)) return "never";
  return isLooseQuote(text, units.ends[last]) ? "may" : "must";
}
