/** The values of sums of money and of percentages. Texts are in NFKC. */
import { NUMBER, numberOf, shifted } from "./numbers.js";

export const CURRENCY =
  "(?:日本|米|US|豪|カナダ|香港|台湾|シンガポール|人民|韓国|英|スイス)?" +
  "(?:円|圓|ドル|ユーロ|ポンド|元|ウォン|フラン|マルク|ルーブル|ルピー|ルピア|バーツ|ペソ|リラ|ドン|セント|銭|両|USD|JPY|EUR)";
const ABOUT = "(?:約|およそ|ほぼ)?";
const OR_SO = "(?:程度|前後|ほど|くらい|ぐらい|相当)?";
const MINUS = "(?<minus>マイナス|[-−▲△])?(?:プラス|\\+)?";

const MONEY = new RegExp(
  `^(?:総額|合計|計|税込み?|税抜き?|月額|年額|時給|金)?${ABOUT}${MINUS}(?<sign>(?:US)?[$¥\\\\€£₩])?(?<whole>${NUMBER})` +
    `(?<unit>${CURRENCY})?(?:(?<=円|ドル|ユーロ)(?<cents>${NUMBER})(?:(?<=円[^円]+)銭|(?<!円[^円]+)セント))?也?${OR_SO}$`,
);
const PERCENT = new RegExp(`^${ABOUT}${MINUS}(?<number>${NUMBER})(?:%|パーセント)${OR_SO}$`);
const TENTHS = new RegExp(`^${ABOUT}(${NUMBER})割(?:(${NUMBER})分)?(?:(${NUMBER})厘)?${OR_SO}$`);
const FRACTION = new RegExp(`^${ABOUT}(?<below>${NUMBER})分の(?<above>${NUMBER})${OR_SO}$`);
const SLASHED = /^(?<above>\d+)\/(?<below>\d+)$/;

/** In the currency that the text names. 1円50銭 is 1.5, and 25銭 is 0.25. */
export function moneyOf(text: string): number | undefined {
  const { minus, sign, whole, unit, cents = "0" } = MONEY.exec(text)?.groups ?? {};
  // A bare figure may be the first half of a range, as in 3から5万円.
  if (!sign && !unit && !/[万億兆]$/.test(whole ?? "")) return undefined;
  const amount = numberOf(whole);
  const hundredths = numberOf(cents);
  if (amount === undefined || hundredths === undefined || hundredths >= 100) return undefined;
  // Elsewhere a point may part the thousands.
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(whole) && unit !== "円") return undefined;
  const major = /(?:銭|セント)$/.test(unit) ? shifted(amount, -2) : amount;
  const value = hundredths ? shifted(shifted(major, 2) + hundredths, -2) : major;
  return minus && value ? -value : value;
}

/** In percent: 3割5分 is 35, and 4分の1 is 25. */
export function percentOf(text: string): number | undefined {
  const { minus, number } = PERCENT.exec(text)?.groups ?? {};
  if (number) {
    const value = numberOf(number);
    return minus && value ? -value : value;
  }
  const tenths = TENTHS.exec(text);
  if (tenths) {
    const [wari, bu, rin] = tenths.slice(1).map((part) => numberOf(part ?? "0") ?? Number.NaN);
    return wari >= 0 && bu < 10 && rin < 10 ? shifted(shifted(wari, 2) + 10 * bu + rin, -1) : undefined;
  }
  const fraction = (FRACTION.exec(text) ?? SLASHED.exec(text))?.groups;
  if (!fraction) return /^約?半[分額数]$/.test(text) ? 50 : undefined;
  const above = numberOf(fraction.above);
  const below = numberOf(fraction.below);
  return above !== undefined && below ? (100 * above) / below : undefined;
}
