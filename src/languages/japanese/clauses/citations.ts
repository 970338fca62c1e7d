/** The forms under which a dictionary may list a predicate. */
import type { Word } from "../../../document/document.js";

const I_ROW = "いきぎしちにびみり";
const E_ROW = "えけげせてねべめれ";
const U_ROW = "うくぐすつぬぶむる";
/** What a long-unit word, or a compound, has after its main verb or adjective. */
const SUFFIX =
  /(?<=.)(?:すぎる|過ぎる|[始続終]め?け?え?る|[やに][すく]い|づらい|かねる|いただ[くけ]る?|頂[くけ]る?|くださる|下さる|いたす|致す|なさる|できる|出来る)$/;

/** The dictionary forms that a stem such as 読み, 食べ, 少な or 確認 may have. */
function formsOfStem(stem: string): string[] {
  const row = I_ROW.indexOf(stem[stem.length - 1]);
  const godan = row < 0 ? [] : [stem.slice(0, -1) + U_ROW[row], `${stem.slice(0, -1)}する`];
  return [...godan, `${stem}る`, `${stem}する`, `${stem}い`, `${stem}だ`];
}

export function conjugates({ xpos, lemma, form }: Word): boolean {
  return xpos ? /^(?:動詞|形容詞)|^接尾辞-(?:動詞|形容詞)的/.test(xpos) : /[いうくぐすつぬぶむる]$/.test(lemma ?? form);
}

/**
 * Likeliest first: 招く, 設置する, 静かだ. `front` is the rest of the compound whose last word has this `lemma`, and
 * `ending` is what a word that does not conjugate takes.
 */
export function citationsOf(front: string, lemma: string, norm: string, ending: string): string[] {
  if (lemma === "ござる") return ["ある"];
  if (!ending && lemma.endsWith("な")) return [`${lemma.slice(0, -1)}い`];
  const whole = [front + lemma, front + norm].map((each) => each + ending);
  const plain = (front + lemma).replace(/^[おご御]/, "");
  const stem = plain.replace(SUFFIX, "");
  const derived = stem !== plain || (ending === "する" && plain !== front + lemma) ? formsOfStem(stem) : [];
  // The last word of 株式会社だ does not say what kind of predicate it is.
  const last = ending === "だ" ? [] : [lemma + ending, norm + ending, /..する$/.exec(lemma)?.[0] ?? plain];
  const row = lemma.endsWith("る") ? E_ROW.indexOf(lemma[lemma.length - 2]) : -1;
  // 読める is the potential form of 読む.
  const base = row < 0 ? [] : [lemma.slice(0, -2) + U_ROW[row]];
  return [...whole, ...derived, ...last, ...base];
}
