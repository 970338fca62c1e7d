/** Joins the analyses of a word's pieces, as UD Japanese does for long units. */

import { toHiragana } from "../../../script/kana.js";
import type { Analysis } from "./analysis.js";
import type { Piece } from "./pieces.js";
import { changeEnding } from "./spelling.js";
import type { Tag } from "./tags.js";

/** Compound particles and auxiliaries are normally in kana. These keep a kanji. */
const WITH_KANJI = new Map([
  ["にすぎない", "に過ぎない"],
  ["にちがいない", "に違いない"],
  ["ざるをえない", "ざるを得ない"],
  ["うえで", "上で"],
  ["うえに", "上に"],
  ["さいに", "際に"],
  ["にもかかわらず", "にも関わらず"],
  ["にたいして", "に対して"],
  ["にたいし", "に対し"],
  ["にたいする", "に対する"],
  ["にかんして", "に関して"],
  ["にかんする", "に関する"],
  ["にさいして", "に際して"],
  ["にさいし", "に際し"],
]);

const GODAN_ENDINGS = "うくぐすつぬぶむ";
const POTENTIAL_ENDINGS = "えけげせてねべめ";
const KATAKANA = /^[ァ-ー]+$/;

/** Spoken, polite and potential variants of compound auxiliaries. */
const VARIANTS: [RegExp, string][] = [
  [/^で(?=い[るく]|お[るく]|く[るれだ]|しま|もら|いただ|ほし|み[るれ]|やる|ゆく|もいい|もよい|はいけ|はなら)/, "て"],
  [/^ん/, "の"],
  [/(?<=^の?)じゃあ?/, "では"],
  [/^ちゃ/, "ては"],
  [/^なくちゃ/, "なくては"],
  [/^なきゃ/, "なければ"],
  [/よい$/, "いい"],
  [/^て(?:ゆく|いける|ゆける)$/, "ていく"],
  [/^てもらえる$/, "てもらう"],
  [/^ていただける$/, "ていただく"],
  [/^てしまえる$/, "てしまう"],
  [/^ておける$/, "ておく"],
  [/^てこれる$/, "てくる"],
  [/ませぬ$/, "ません"],
  [/ぬ$/, "ない"],
  [/^こともできる$|^ことはできる$/, "ことができる"],
];

/** In or as a long unit, する is not 為る, and a potential verb such as 飲める is not reduced to 飲む. */
export function longUnitNorm({ norm, lemma, tag }: Analysis): string {
  if (norm === "為る") return "する";
  const row =
    tag.family === "verb" && tag.conjugationType?.startsWith("下一段") ? GODAN_ENDINGS.indexOf(norm.slice(-1)) : -1;
  const isPotential = row >= 0 && lemma.endsWith(`${POTENTIAL_ENDINGS[row]}る`);
  return isPotential ? norm.slice(0, -1) + lemma.slice(-2) : norm;
}

function functionWordNorm(pieces: Piece[], chosen: Analysis[], tag: Tag): string {
  const last = chosen.length - 1;
  const spelled = chosen.map(({ reading, lemma }, index) => {
    const kana = toHiragana(reading ?? pieces[index].key);
    if (index < last || tag.family === "particle") return kana;
    return lemma === "来る" ? "くる" : (changeEnding(kana, pieces[index].key, lemma) ?? lemma);
  });
  const plain = VARIANTS.reduce((text, [variant, usual]) => text.replace(variant, usual), spelled.join(""));
  return WITH_KANJI.get(plain) ?? plain;
}

/** Each piece in its normal spelling, and all but the last in the conjugated form that they have. */
export function compoundNorm(pieces: Piece[], chosen: Analysis[], tag: Tag, inflects: boolean): string {
  if (tag.family === "auxiliary" || tag.family === "particle") return functionWordNorm(pieces, chosen, tag);
  const norms = chosen.map((candidate, index) => {
    const { key } = pieces[index];
    const norm = longUnitNorm(candidate);
    // A run of katakana that had to be cut is most often one unknown name.
    const neighbours = [pieces[index - 1], pieces[index + 1]];
    if (KATAKANA.test(key) && !KATAKANA.test(norm) && neighbours.some((piece) => KATAKANA.test(piece?.key ?? "")))
      return key;
    if (!candidate.inflection) return /^[\d,]+$/.test(key) ? key.replaceAll(",", "") : norm;
    return inflects && index === chosen.length - 1 ? norm : (changeEnding(norm, candidate.lemma, key) ?? key);
  });
  return norms.join("");
}
