/** Words and short runs of words, alone, so that a query is cut and tagged as it is in a sentence. */
import { IGNORED } from "../../encoders/backbone.js";
import { CLOSES, END, FIELDS, type Lesson, START } from "./lessons.js";

/** A form is taught alone about this many times the fourth root of its count. */
const TIMES_ALONE = 1;
/** The share of words at which a longer fragment starts. */
const RUN_SHARE = 0.02;
const LONGEST_RUN = 4;

/** The words from `first` to before `end`, unless that would part a multiword token. */
function fragment({ text, words, forms }: Lesson, first: number, end: number): Lesson | undefined {
  const [from, to] = [first * FIELDS, end * FIELDS];
  if (words[from - FIELDS + START] === words[from + START] || words[to + END] === words[to - FIELDS + END]) return;
  const offset = words[from + START];
  const own = words.slice(from, to);
  for (let at = 0; at < own.length; at += FIELDS) {
    own[at + START] -= offset;
    own[at + END] -= offset;
    own[at + CLOSES] = own[at + CLOSES] ? IGNORED : 0;
  }
  return { text: text.slice(offset, words[to - FIELDS + END]), words: own, forms: forms?.slice(first, end) };
}

/** Returns a function that draws a new sample of fragments from `lessons`. */
export function fragmentSampler(lessons: readonly Lesson[]): (random: () => number) => Lesson[] {
  const numbers = new Map<string, number>();
  const counts: number[] = [];
  const formNumbers = new Int32Array(lessons.reduce((sum, { words }) => sum + words.length / FIELDS, 0));
  let place = 0;
  for (const { text, words } of lessons) {
    for (let at = 0; at < words.length; at += FIELDS) {
      const form = text.slice(words[at + START], words[at + END]);
      const number = numbers.get(form) ?? counts.push(0) - 1;
      if (counts[number]++ === 0) numbers.set(form, number);
      formNumbers[place++] = number;
    }
  }
  const chances = counts.map((count) => TIMES_ALONE * count ** -0.75);
  return (random) => {
    const fragments: (Lesson | undefined)[] = [];
    let next = 0;
    for (const lesson of lessons) {
      for (let first = 0, { length } = lesson.words; first * FIELDS < length; first++) {
        if (random() < chances[formNumbers[next++]]) fragments.push(fragment(lesson, first, first + 1));
        if (random() >= RUN_SHARE) continue;
        const end = first + 2 + Math.floor(random() * (LONGEST_RUN - 1));
        if (end * FIELDS < length) fragments.push(fragment(lesson, first, end));
      }
    }
    return fragments.filter((each) => each !== undefined);
  };
}
