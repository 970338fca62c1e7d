/** The sound changes between a number and the counter after it: 3本 is サンボン, and 20日 ハツカ. */

/** The readings of a number and of its counter. */
type Pair = [number: string, counter: string];

/** Entries are written `key:value`, with white space between them. */
export function table(text: string): Map<string, string> {
  return new Map([...text.matchAll(/(\S+):(\S+)/g)].map(([, key, value]) => [key, value]));
}

/** Counters whose spelling has other readings, or that are not always tagged as counters. */
const COUNTERS = table(`
  本:ホン 分:フン 分間:フンカン 人:ニン 人前:ニンマエ 日:ニチ 日間:ニチカン 月:ガツ 時:ジ 時間:ジカン 年:ネン 年間:ネンカン
  年生:ネンセイ 年度:ネンド 年代:ネンダイ 円:エン 杯:ハイ 匹:ヒキ 泊:ハク 発:ハツ 歩:ホ 票:ヒョウ 品:ヒン 遍:ヘン 編:ヘン
  敗:ハイ 班:ハン 辺:ヘン 階:カイ 回:カイ 軒:ケン 件:ケン 個:コ 足:ソク 冊:サツ 歳:サイ 才:サイ 頭:トウ 通:ツウ 着:チャク
  点:テン 羽:ワ 話:ワ 名:メイ 位:イ 代:ダイ 台:ダイ 枚:マイ 度:ド 巻:カン 章:ショウ 節:セツ 丁目:チョウメ 社:シャ 種:シュ
  色:ショク 体:タイ 等:トウ 勝:ショウ 周:シュウ 週:シュウ 週間:シュウカン 周年:シュウネン 世:セイ 世紀:セイキ 曲:キョク
  校:コウ 期:キ 級:キュウ 機:キ 基:キ 区:ク 隻:セキ 戦:セン 食:ショク 滴:テキ 缶:カン 行:ギョウ 次:ジ 条:ジョウ 項:コウ
  種類:シュルイ 番:バン 秒:ビョウ 倍:バイ 号:ゴウ 割:ワリ 段:ダン つ:ツ 組:クミ 晩:バン 口:クチ 箱:ハコ 袋:フクロ 粒:ツブ
  皿:サラ 束:タバ 切れ:キレ 通り:トオリ 桁:ケタ 部屋:ヘヤ 駅:エキ 握り:ニギリ 問:モン 戸:コ 席:セキ
  試合:シアイ 店:テン 局:キョク
`);
const LOAN_COUNTERS =
  /^(?:(?:キロ|センチ)(?:グラム|メートル|カロリー)?|トン|パーセント|ポイント|ページ|カップ|セット)$/;
/** 1 and 2 before these are ヒト and フタ. */
const NATIVE = /^(?:[組晩口箱袋粒皿束桁駅]|切れ|通り|部屋|握り)$/;
const THINGS = table("イチ:ヒト ニ:フタ サン:ミッ ヨン:ヨッ ゴ:イツ ロク:ムッ ナナ:ナナ ハチ:ヤッ キュウ:ココノ");
const DAYS = table(`
  ニ:フツ サン:ミッ ヨン:ヨッ ゴ:イツ ロク:ムイ ナナ:ナノ ハチ:ヨウ キュウ:ココノ ジュウ:トオ ニジュウ:ハツ
  ジュウヨン:ジュウヨッ ニジュウヨン:ニジュウヨッ
`);
/** How a final 4, 7 or 9 is read before a counter. */
const LAST_DIGITS: [counter: RegExp, digits: Map<string, string>][] = [
  [/^月/, table("ヨン:シ ナナ:シチ キュウ:ク")],
  [/^時$/, table("ヨン:ヨ ナナ:シチ キュウ:ク")],
  [/^時間/, table("ヨン:ヨ キュウ:ク")],
  [/^日/, table("ナナ:シチ キュウ:ク")],
  [/^[年円人]/, table("ヨン:ヨ")],
];
/** After 3, 1,000, 10,000 and 何, these counters are voiced. */
const VOICED = table("ホン:ボン ハイ:バイ ヒキ:ビキ ヘン:ベン ヒョウ:ビョウ ケン:ゲン ソク:ゾク カイ:ガイ");
const VOICED_COUNTERS = /^[本杯匹遍票軒足階]$/;

/** The reading of a common counter after a number, before any sound change. */
export function counterReading(counter: string): string | undefined {
  return COUNTERS.get(counter) ?? (LOAN_COUNTERS.test(counter) ? counter : undefined);
}

function irregular(number: string, counter: string, reading: string, afterMonth: boolean): Pair | undefined {
  const small = number === "イチ" || number === "ニ" ? THINGS.get(number) : undefined;
  if (small && counter === "人") return [small, "リ"];
  if (small && NATIVE.test(counter)) return [small, reading];
  if (number === "ゼロ" && /^(?:[時度点]|°)/.test(counter)) return ["レイ", reading];
  if (number === "スウ" && counter.startsWith("日")) return [number, reading.replace("ニチ", "ジツ")];
  if (counter === "つ") return [THINGS.get(number) ?? number, reading];
  if (counter === "日" && number === "イチ" && afterMonth) return ["ツイ", "タチ"];
  const day = counter.startsWith("日") && reading.startsWith("ニチ") && DAYS.get(number);
  return day ? [day, reading.replace("ニチ", "カ")] : undefined;
}

function halfVoiced(reading: string): string {
  return reading.replace(/^[ハヒフヘホ]/, (kana) => `${kana}\u309a`.normalize("NFC"));
}

/** The endings of a number that turn into ッ before a counter. */
function geminating(counter: string, reading: string): RegExp | undefined {
  if (reading.startsWith("キロ")) return /(?:ロク|ジュウ|ャク)$/;
  if (/^(?:センチ|セント|トン$)/.test(reading)) return /(?:イチ|ハチ|ジュウ)$/;
  if (!/^[\p{sc=Han}かカヵヶケ]/u.test(counter) || /^[カケ][ァ-ー]/.test(counter)) {
    return /^[カキクケコサシスセソタチツテトパピプペポ]/.test(reading) ? /ジュウ$/ : undefined;
  }
  if (/^(?:[カキクケコハヒヘホ]|フ(?!クロ))/.test(reading)) return /(?:イチ|ロク|ハチ|ジュウ|ャク)$/;
  return /^[サシスセソタチツテト]/.test(reading) ? /(?:イチ|ハチ|ジュウ)$/ : undefined;
}

/** `number` and `reading` are how the two are read alone. `afterMonth` tells the first of a month from one day. */
export function countedReadings(number: string, counter: string, reading: string, afterMonth: boolean): Pair {
  const special = irregular(number, counter, reading, afterMonth);
  if (special) return special;
  const digits = LAST_DIGITS.find(([pattern]) => pattern.test(counter))?.[1];
  if (digits) return [number.replace(/(?:ヨン|ナナ|キュウ)$/, (digit) => digits.get(digit) ?? digit), reading];
  if (geminating(counter, reading)?.test(number)) return [`${number.slice(0, -1)}ッ`, halfVoiced(reading)];
  if (!number.endsWith("ン") || !/^\p{sc=Han}/u.test(counter) || NATIVE.test(counter)) return [number, reading];
  if (!VOICED_COUNTERS.test(counter)) return [number, halfVoiced(reading)];
  return [number, number.endsWith("ヨン") ? reading : (VOICED.get(reading) ?? reading)];
}
