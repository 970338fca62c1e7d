import type { LanguageRules } from "../../rules/model-language.js";
import type { RuleTable } from "../../rules/rule-table.js";
import { japaneseTerms } from "./terms.js";

const HIRAGANA = "[ぁ-ゖ]";
const KANA = "[ぁ-ゖァ-ヺｦ-ﾟ]";
const LETTER = "[ぁ-ゖァ-ヺ㐀-鿿]";
const POLITE = "(?:です|でした|でしょう|ます|ました|ません|ましょう|ください|下さい)(?:か|ね|よ|よね)?";
/** What is left of a word after a long vowel inside it: すごーい, ちょーっと, 行きまーす. */
const AFTER_LONG_VOWEL = `(?:[いんく](?=[^ぁ-ゖ]|$|です|[ねよなわっ])|っ[とごかぱたち]|(?<=[まで][ー〜～]+)(?:す|した))`;
/** Verbs and adjectives made from katakana: バズった, エモい. The っ of ママったら and グっとくる is no part of the word. */
const COINED = [
  "[ァ-ヺー]っ(?=た(?!ら)|ちゃ[うっいえお]|とい[てた]|とく(?!る)|てる)",
  "[ァ-ヺ](?<=[ァ-ヺ].)い(?=[^ぁ-ゖー]|$|です|ね|よ(?!い))",
];
/** The feelings that writers name in brackets. */
const FEELING = "[苦爆微失]?笑い?|号?泣き?|冷?や?汗|涙目?|怒り?|照れ?|[爆喜驚悲恥嬉焦困謎]";
/** Laughter with no brackets follows a clause or a stop, and has no ending of the verb 笑う. */
const LAUGHTER = `(?:苦笑(?![ぁ-ゖ])|笑{1,9}(?![わうえっみむんひふへを顔]|い(?![いやつま])|お[うっ])|[wｗ]{1,20}(?![\\w.:/ａ-ｚ-]))`;
const QUOTATIVE = "って|と(?:いう|言う|して|か|も|は|の)?|[のを]|など|なんて|みたい|的";
const PARTICLE = "について|に[よ対関]|から|より|まで|[くぐ]らい|ばかり|だけ|[がはにへもやで]";
const COPULA = "だっ?|です|でし|じゃ";
/** These start as particles do, but open a sentence. */
const OPENINGS = [
  "でも|では|で[、,]|だが|だから|だって|だけど|ですが|ですから|じゃ[あぁ、]|とはいえ|と(?:いう|言う)(?:のも|わけ|こと[では])",
  "とこ|とて|とに|とり|とも[かあ]|はい|はや|もう|もし",
  // Unless a quotation comes before: ですよね, だったら, より一層, へー, は？
  "(?<![」』）)])(?:(?:です|だ|でしょう?)[よねな]|(?:でし|だっ|だとし)たら|ですので|でないと|じゃ(?!な(?!いと))|より|[はへもやに][ーぁぇぉっ〜～！？!?])",
  "(?<=[いうくすたるん][。！？!?]{1,9})[がや][、,]",
].join("|");

const table: RuleTable = {
  uncut: [
    `${LETTER}{1,2}(?:[〳〴]〵|[〱〲]|／″?＼)`,
    `${HIRAGANA}[ぁぃぅぇぉゃゅょ]?[ー〜～]{1,20}${AFTER_LONG_VOWEL}`,
    `${KANA}[ーｰゝゞヽヾぁぃぅぇぉゃゅょァィゥェォャュョ]{1,100}`,
    ...COINED,
  ].join("|"),
  // The network would join this laughter to the noun after it.
  apart: [
    `笑{1,9}(?<=(?:${POLITE}|[ねよー〜～！？!?])笑{1,9})(?![ぁ-ゖ笑顔声止点話])`,
    `[wｗ]{1,20}(?<=(?:${POLITE}|[ねよー〜～！？!?]|${HIRAGANA}[wｗ])[wｗ]{1,19})(?=[ァ-ヺ㐀-鿿])`,
  ].join("|"),
  abbreviation: "第[\\d０-９一二三四五六七八九十]{1,4}[条章節項問]|(?<=^|[\\s。])[ア-コ]",
  finishedClause:
    "[いうくぐすつぬぶむるただねよなわぞぜさかんろーっ〜～ぁぃぅぇぉ]|好き|かも|こんにちは|こんばんは|おやすみ",
  openClause: "(?<!こんにち|こんばん|[あは]は)は|[がをにへとや]|(?<![るたいな])の|(?<!か)も|から|ので|けど",
  closingSpace: `(?<=${POLITE}[ー〜～]?)`,
  remark: `[(（](?:${FEELING}|[wｗ]{1,20})[)）]|[(（](?:${FEELING})(?=\\s)|(?<=^|[ぁ-ゖー〜～。！？!?…\\s])${LAUGHTER}`,
  continuation: `(?!${OPENINGS})(?:${QUOTATIVE}|${COPULA}|${PARTICLE})`,
  announcement: "[ぁ-ゖ][たるう]|[㐀-鿿][たるうく]|ます|曰く",
  emojiAsNoun: [
    { before: "^|[\\n。、「はがをにでとのやも]", after: `を|[がのはにとでもや](?!${HIRAGANA})|が(?!ん)` },
    { before: "[いなたる]", after: `を|[がのはにも](?!${HIRAGANA})|が(?!ん|っ|ま)` },
  ],
  xpos: { name: ["名詞-固有名詞-一般"], face: ["補助記号-ＡＡ-顔文字"], symbol: ["補助記号-一般"] },
};

const REPEATED = /([ぁ-ゖァ-ヺ])([ぁ-ゖァ-ヺ])([〳〴])〵/g;

/** Spells out the long iteration mark, which few treebanks have: とき〴〵 gives ときどき. The length stays the same. */
export function spellRepeats(text: string): string {
  if (!text.includes("〵")) return text;
  return text.replace(REPEATED, (_, first: string, second: string, mark: string) => {
    const again = mark === "〴" ? `${first}\u3099`.normalize()[0] : first;
    return first + second + again + second;
  });
}

/** After a digit, a straight mark means inches or seconds. */
const STRAIGHT_QUOTES = /(?<![\d０-９])["＂]([^"＂\n]{1,200})["＂]/g;

/** The treebanks have only curly quotation marks, and their models take a straight one for a noun. */
function respell(text: string): string {
  return spellRepeats(text).replace(STRAIGHT_QUOTES, "“$1”");
}

export const rules: LanguageRules = { table, respell, terms: japaneseTerms };
