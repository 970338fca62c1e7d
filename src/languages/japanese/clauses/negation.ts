/** Whether a predicate is denied, from the words that follow its stem. */
import { EXCESSIVE_NEGATION, holdsKansaiNegation } from "../forms/negation.js";
import type { Chunk } from "./chunks.js";
import type { Tree } from "./tree.js";

export const MUST = "(?:なければ|なけりゃ|なきゃ|なくては|なくちゃ|ないと|ねば)";
export const NOT = "(?:[な無](?:い|く|かっ|けれ)|ません|ず|ぬ)";

/** These have the shape of a negation, and deny nothing. */
const IDIOMS = RegExp(
  [
    `${MUST}(?:(?:な[らり]|いけ|いか)${NOT}|だめ|ダメ|駄目|[ねな]?[。！!」])`,
    `ざるを[得え]${NOT}`,
    `(?:かも[し知]れ|に(?:違い|ちがい|相違|過ぎ|すぎ|他なら|ほかなら)|しか|ほか|[てで](?:なら|たまら)|かね)(?:あり)?${NOT}`,
    // A question that invites, or expects agreement.
    "(?:ない|ません|なかろう)(?:です|でしょう|だろう)?(?:か(?![っらもなし])|[?？])",
    "(?:では|じゃ)ない[のん](?:です|でしょう|だろう)?(?:か(?![らも])|[?？])",
    `(?:だけ|ばかり|のみ)(?:では?|じゃ|なら)${NOT}`,
    "にも(?:かかわら|関わら|拘わ?ら)ず",
    "はず|ずつ|しまい|まい[りるっ]|なさ[いるっ]",
  ].join("|"),
  "g",
);
const IDIOM_START = /(?:に(?:すぎ|過ぎ|(?:違い|ちがい|相違)(?:あり)?)|.かね)$/;
const NEGATIONS =
  /[な無](?:い|く|かっ|かろ|けれ|きゃ|さ)|ません|ず|ざる|ぬ|まい|へん|ねば|かね[るたてま]|だめ|ダメ|駄目/g;
/** Adjectives that the parser cuts before their ない. */
const FUSED =
  /^(?:つまら|くだら|下ら|たまら|物足り|もったい|勿体|申し訳|仕方|しかた|とんでも|みっとも|情け|頼り)(?=な[いくかけさ]|ん$|(?:あり|ござい)ませ)/;
/** Before な these muse, and do not forbid. */
const MUSING = /^(?:ある|いる|なる|思う|違う|困る|できる|わかる|分かる|かかる|見える)$/;

/**
 * Two negations cancel, as in 行かないわけではない. A prohibition, such as 行くな or 行ってはいけない, is one, and so is ない as
 * the opposite of ある.
 */
export function isNegated(tree: Tree, { head, last, ending }: Chunk): boolean {
  const absent =
    /^[な無]い$/.test(tree.lemma(head)) ||
    EXCESSIVE_NEGATION.test(tree.words[head].form) ||
    holdsKansaiNegation(tree.words, head);
  if (!absent && !ending) return tree.words[head].form.endsWith("かねる");
  // An idiom may begin in the head, or before it: 噂にすぎない, 犯人に違いない.
  let written = IDIOM_START.exec(tree.text(Math.max(0, head - 3), absent ? head - 1 : head))?.[0] ?? "";
  for (let index = absent ? head : head + 1; index <= last; index++) {
    const { form } = tree.words[index];
    const lemma = tree.lemma(index);
    // The ん of 分からん, the ねえ of 行かねえ, and the な of 食べなすぎる.
    const clipped =
      (form === "ん" && /^[ぬず]$/.test(lemma) && !written.endsWith("ませ")) ||
      (lemma === "ない" && /^(?:ね|な$)/.test(form));
    if (clipped || forbids(tree, head, index)) written += "ず";
    else if (holdsKansaiNegation(tree.words, index)) written += form.replace(/.*[へひ]ん/, "ない");
    else written += form.replace(EXCESSIVE_NEGATION, "ず");
  }
  if (last === tree.words.length - 1) written += "。";
  return (written.replace(IDIOMS, "/").match(NEGATIONS)?.length ?? 0) % 2 === 1;
}

/** The adjective that a chunk spells, if it is one such as つまらない, whose ない denies nothing. */
export function fusedAdjective(tree: Tree, { first, head, last }: Chunk): string | undefined {
  const stem = FUSED.exec(tree.text(first + Number(tree.openings[first] > 0), Math.min(last, head + 2)))?.[0];
  return stem && `${stem}ない`;
}

/** Whether the word at `index` is the な of 行くな, after the verb at `head`. */
export function forbids(tree: Tree, head: number, index: number): boolean {
  if (tree.words[index].form !== "な" || tree.words[index].upos !== "PART" || index === head) return false;
  const { form, upos } = tree.words[index - 1];
  if (index === head + 2) return form === "する";
  return index === head + 1 && upos === "VERB" && form === tree.lemma(head) && !MUSING.test(form);
}
