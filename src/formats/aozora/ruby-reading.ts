/** Spells out the iteration marks of a ruby. */
import { toKatakana } from "../../script/kana.js";

/** Characters that are said twice: 揚々, 其処々々 or 一人一人. */
const REPETITIONS = /([^々〻]{2})[々〻]{2}|([^々〻])[々〻]|(.{1,8})\3/gu;
/** The first kana of a syllable that the next one completes, also in the old spelling: シャ, シヤ and クワ. */
const OPEN_SYLLABLE = /^(?:.[ァィゥェォッャュョヮンー]|[キギシジチヂニヒビピミリ][ヤユヨ]|[クグ]ワ)/;

/** The ruby over `base` as katakana. Empty if it is not a reading, but a gloss or a translation. */
export function readingOf(ruby: string, base: string): string {
  const kana = toKatakana(ruby)
    .replace(/[\s・＝]/g, "")
    .replace(/(.)([ヽヾ])/g, (_, one, mark) => one + (mark === "ヾ" ? voiced(one) : one.normalize("NFD")[0]));
  const marked = /([^〳-〵]+)([〳〴])〵/g;
  const marks = kana.match(marked)?.length ?? 0;
  // Ruby writes a short repetition out, as in 津々浦々《つつうら／＼》, so the marks go with the last ones.
  const repetitions = marks > 0 ? [...base.matchAll(REPETITIONS)].slice(-marks) : [];
  let done = 0;
  const reading = kana.replace(marked, (_, said: string, mark: string) => {
    const found = repetitions.shift();
    let repeated = said;
    if (found) {
      repeated = lastShare(
        said,
        [...base.slice(done, found.index)].length,
        [...(found[1] ?? found[2] ?? found[3])].length,
      );
      done = found.index + found[0].length;
    }
    return said + (mark === "〴" ? voiced(repeated) : repeated);
  });
  return /^[ァ-ヺー]+$/.test(reading) ? reading : "";
}

function voiced(kana: string): string {
  return `${kana[0]}\u3099`.normalize("NFC")[0] + kana.slice(1);
}

/** The part of `kana` that reads `count` characters, which follow `before` others. The mark repeats two kana or more. */
function lastShare(kana: string, before: number, count: number): string {
  let start = kana.length - Math.max(2, Math.round((kana.length * count) / (before + count)));
  while (start > before && OPEN_SYLLABLE.test(kana.slice(start - 1))) start--;
  return kana.slice(Math.max(0, start));
}
