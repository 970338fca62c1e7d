/** Verbs, adjectives and formal nouns that only inflect the predicate before them, whatever the tree calls them. */
import type { Word } from "../../../document/document.js";
import type { Tree } from "./tree.js";

type Follows = (before: string, previous: Word) => boolean;

const endsIn =
  (ending: RegExp): Follows =>
  (before) =>
    ending.test(before);
const isVerbStem: Follows = (_, { upos, form }) => upos === "VERB" || /^(?:し|ら?れ|さ?せ|でき)$/.test(form);
const isAnyStem: Follows = (before, previous) =>
  isVerbStem(before, previous) ||
  ((previous.upos === "ADJ" || /^な?さ?$/.test(previous.form)) && !before.endsWith("く"));
const isAction: Follows = (before, previous) => isVerbStem(before, previous) || /サ変/.test(previous.xpos ?? "");

/** Lemmas, and what they must follow. */
const USES: [lemmas: string, follows: Follows][] = [
  ["始める はじめる 続ける つづける 終える 終わる 得る うる える かねる 兼ねる 合う あう 切れる きれる", isVerbStem],
  ["やすい 易い にくい づらい がたい 難い ない 無い", isVerbStem],
  ["過ぎる すぎる", isAnyStem],
  ["できる 出来る なさる いたす 致す 申し上げる 願う 願える", isAction],
  ["いただく 頂く いただける 頂ける くださる 下さる", isAction],
  ["いただく 頂く いただける 頂ける くださる 下さる もらう もらえる くれる あげる ほしい 欲しい", endsIn(/[てで]$/)],
  ["いる おる いらっしゃる ある おく しまう みる くる いく ゆく ない", endsIn(/[てで][はも]?$/)],
  ["ない 無い ある ござる", endsIn(/(?:く|じゃ)[はも]?$/)],
  ["いい よい 良い 構う かまう", endsIn(/[てで]も$/)],
  ["なる いける だめ ダメ 駄目", endsIn(/(?:なければ|なけりゃ|なきゃ|ねば|ないと|[てで]は|ちゃ|んじゃ)$/)],
  ["なる", endsIn(/(?:なく|たく|にくく|やすく|ように|そうに)$/)],
  ["する", endsIn(/ように$/)],
  ["いる", endsIn(/(?:ずに|ないで)は?$/)],
  ["たまる", endsIn(/[てで]$/)],
  ["しれる 知れる", endsIn(/かも$/)],
  ["違い ちがい 違いない 過ぎる すぎる", endsIn(/[^く]に$/)],
  ["ない ある", endsIn(/(?:しか|違い|ちがい)$/)],
  ["得る える", endsIn(/ざるを$/)],
  ["する", endsIn(/(?:[たんい][だた]?り|うと)$/)],
  ["ある", endsIn(/つつ$/)],
  ["ござる", endsIn(/[うで]$/)],
];
const FOLLOWS = new Map<string, Follows[]>();
for (const [lemmas, follows] of USES) {
  for (const lemma of lemmas.split(" ")) FOLLOWS.set(lemma, [...(FOLLOWS.get(lemma) ?? []), follows]);
}

const FORMAL_NOUNS = new Set(["こと", "事", "もの", "わけ", "訳", "はず", "よう"]);
/** The とする with which laws and contracts lay a thing down. として without いる is a particle. */
const LAID_DOWN = "と(?:する|すべ|す(?=。|$)|し(?=[、，,たまな]|て[いお]|$)|さ(?=れ)|いたし|致し)";
const IDIOM = RegExp(
  [
    "^(?:こと|事)[がはも]?(?:でき|出来|あ[るりっ]|[な無](?:い|く|かっ))",
    "^(?:こと|よう)[にと](?:な[るりっら]|する|し[たてまなよ])",
    `^(?:こと|事|もの)${LAID_DOWN}`,
    "^(?:わけ|訳|はず)(?:では|でも|じゃ|が|は|も)?(?:あり|[な無](?:い|く|かっ)|だ|です)",
    "^(?:わけ|訳)に[はも]?い[かき]",
  ].join("|"),
);
const HONORIFIC_VERB = /^(?:お.+[いきぎしちびみりえけせてべめれ]|ご..)にな[るりっられ]/;

/** The last word of the auxiliary that begins at `index`, after a predicate that begins at `first`. -1 if there is none. */
export function auxiliaryEnd(tree: Tree, first: number, index: number): number {
  const lemma = tree.lemma(index);
  if (FORMAL_NOUNS.has(lemma)) {
    // After an adjective or の, もの is a true noun: 暮らしを豊かなものとする.
    if (lemma === "もの" && /(?:[なの]|[^なてで]い)$/.test(tree.text(Math.max(first, index - 2), index - 1))) return -1;
    let length = IDIOM.exec(tree.text(index, index + 4))?.[0].length ?? 0;
    if (!length) return -1;
    while (length > tree.words[index].form.length) length -= tree.words[index++].form.length;
    return index;
  }
  const uses = FOLLOWS.get(lemma);
  if (!uses) return -1;
  const before = tree.text(Math.max(first, index - 3), index - 1);
  return uses.some((follows) => follows(before, tree.words[index - 1])) ? index : -1;
}

/** Whether the word at `index` makes a verb of the noun phrase before it: お読みになる, and ご確認いただく. */
export function makesVerb(tree: Tree, first: number, index: number): boolean {
  const lemma = tree.lemma(index);
  if (lemma === "なる") return index - first <= 3 && HONORIFIC_VERB.test(tree.text(first, index));
  const previous = tree.words[index - 1];
  const polite = /^(?:いただ[くけ]る?|頂[くけ]る?|くださる|下さる|いたす|致す|なさる|申し上げる)$/.test(lemma);
  return (
    polite && previous.upos === "NOUN" && (/サ変/.test(previous.xpos ?? "") || /^[おご]/.test(tree.words[first].form))
  );
}
