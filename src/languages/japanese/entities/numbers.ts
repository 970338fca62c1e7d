/** The value of a number in figures, kanji or both: 1,200万, 2.5億, 七千二百, 二〇二四, 壱萬. */

const DIGITS = "〇一二三四五六七八九";
const FORMAL: Record<string, string> = {
  零: "〇",
  壱: "一",
  弐: "二",
  参: "三",
  拾: "十",
  廿: "二十",
  阡: "千",
  萬: "万",
};
const POWERS: Record<string, number> = { 十: 1, 百: 2, 千: 3, 万: 4, 億: 8, 兆: 12 };
const MYRIAD = 4;

/** Matches more than `numberOf` takes. */
export const NUMBER =
  "[\\d〇一二三四五六七八九十百千万億兆零壱弐参拾廿阡萬][\\d〇一二三四五六七八九十百千万億兆零壱弐参拾廿阡萬,.・、]{0,39}";

const FIGURE = "(?:\\d{1,3}(?:,\\d{3})+|\\d+)(?:\\.\\d+)?";
const PIECE = new RegExp(`(${FIGURE})?([十百千万億兆]|$)`, "y");
/** Vertical writing parts the thousands with 、, as in 一、二〇〇. */
export const THOUSANDS_IN_KANJI =
  "(?<=[〇一二三四五六七八九])、(?=[〇一二三四五六七八九]{3}(?![〇一二三四五六七八九]))";
const KANJI_COMMA = new RegExp(THOUSANDS_IN_KANJI, "g");
/** Two kanji that count up mean "two or three", as in 二三万 and 四五百. */
const ROUGH = /(?<![〇一二三四五六七八九・,])(?:一二|二三|三四|四五|五六|六七|七八|八九)(?=[十百千万億兆]|$)/;

/** `text` is in NFKC. With `exact`, 二三 is 23, as it is in a date. */
export function numberOf(text: string, { exact = false } = {}): number | undefined {
  const plain = text.replace(/[零壱弐参拾廿阡萬]/g, (kanji) => FORMAL[kanji]).replace(KANJI_COMMA, ",");
  if (!exact && ROUGH.test(plain)) return undefined;
  const figures = plain.replace(/[〇一二三四五六七八九]/g, (kanji) => `${DIGITS.indexOf(kanji)}`).replace("・", ".");
  // `group` is what stands before the next 万, 億 or 兆. Each power must be below the one before it.
  let total = 0;
  let group: number | undefined;
  let place = MYRIAD;
  let myriad = Infinity;
  for (PIECE.lastIndex = 0; ; ) {
    const [, figure, kanji] = PIECE.exec(figures) ?? [];
    if (kanji === undefined) return undefined;
    const count = figure === undefined ? undefined : Number(figure.replaceAll(",", ""));
    const power = POWERS[kanji] ?? 0;
    if (power > 0 && power < MYRIAD) {
      // A company's accounts count in thousands or millions, as in 1,200百万円.
      if (power >= place || (group !== undefined && (count ?? 1) >= 10)) return undefined;
      group = (group ?? 0) + shifted(count ?? 1, power);
      place = power;
      continue;
    }
    if (count !== undefined && group !== undefined && count >= 10 ** place) return undefined;
    const sum = count === undefined ? group : (group ?? 0) + count;
    if (power >= myriad || (sum === undefined && (power > 0 || myriad === Infinity))) return undefined;
    if (shifted(sum ?? 0, power) >= 10 ** myriad) return undefined;
    total += shifted(sum ?? 0, power);
    if (!power) return total <= Number.MAX_SAFE_INTEGER ? total : undefined;
    group = undefined;
    place = MYRIAD;
    myriad = power;
  }
}

/** Times a power of ten, without the error that makes 1.1 × 100 into 110.00000000000001. */
export function shifted(value: number, power: number): number {
  const [digits, exponent] = value.toExponential().split("e");
  return Number(`${digits}e${Number(exponent) + power}`);
}
