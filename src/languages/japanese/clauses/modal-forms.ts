/** The wordings that give a predicate a modality. Each is matched against what is written after the predicate's stem. */
import type { Modality } from "../../../document/document.js";
import { MUST, NOT } from "./negation.js";

/**
 * `able` is ことができる and `unable` its negation, which in a rule grant and forbid. `shall` is ものとする, and `shall-not` its
 * negation. `none` undoes the modality before it, and `skip` only looks like a modal form.
 */
export type ModalForm = Modality | "able" | "unable" | "shall" | "shall-not" | "none" | "skip";

export const STOP = "[。．.！!？?…」』）)]";
/** Only final particles lie between here and a stop. */
const FINAL = `(?=[ねよなぁあーぇ～〜]*${STOP})`;
const ASKS = `(?:か[ねなぁあー]*|かしら|っけ)?[？?]|(?:か[ねなぁあー]*|かしら|っけ)(?=${STOP})`;
const GOOD = "(?:いい|よい|良い|よろしい|宜しい)";
const BAD = `(?:(?:な[らり]|いけ|いか)${NOT}|なりませ|だめ|ダメ|駄目|いかん|ならん|あかん)`;
const FINE = `(?:${GOOD}|(?:かま|構)[わい]${NOT}|差し?支え(?:あり)?${NOT}|大丈夫|結構|OK)`;
const GLAD = "(?:(?:嬉し|うれし|ありがた|有り?難)い|助か(?:る|ります)|幸い)";
const RECEIVE = "(?:いただ|頂|もら)";
const CAN = "(?:でき|出来)";
const LAID_DOWN = "(?:もの|こと)と(?:する|します|いたします|し(?=[、，,]))";
/** A rule is stated in a main clause. In できないとき and できるよう the matter is one of ability. */
const STATED = `(?=${STOP}|[（(、，,]|が[、，,]|ほか|とともに)`;
/** The plain form before そうだ reports, and a stem guesses. A verb's stem may end in い too. */
const PLAIN = "(?<=[うくぐすつぬぶむるただ]|[なたしいよすく]い)";

/** Of two that overlap, the one that starts first counts, and then the one that is listed first. */
export const MODAL_FORMS: [ModalForm, string][] = [
  ["obligation", `${MUST}(?:${BAD}|(?:だ|です)?${FINAL})|ないとだ|ざるを[得え]${NOT}`],
  ["obligation", "(?:必要|義務)[がも]あ[るりっ]|義務を(?:負う|負います|有する)|ことを要(?:する|し(?=[、，,ま]))"],
  ["prohibition", `(?:[てで]は|ちゃ|じゃ)${BAD}|べき(?:では?|じゃ)(?:あり)?${NOT}|べから`],
  ["prohibition", "こと[をは](?:禁止(?:する|します)|禁[じず]る|禁じます)"],
  ["obligation", "べ[きし]"],
  ["permission", `(?:[てで]も|て|(?<=[んい])で)${FINE}|ことを妨げ${NOT}`],
  ["able", `(?:(?:こと|事)[がも])?${CAN}(?:(?:る|ます|(?=[、，,]))${STATED}|る${LAID_DOWN})`],
  ["unable", `(?:(?:こと|事)[がはも])?${CAN}(?:(?:ない|ません|ず)${STATED}|ない${LAID_DOWN})`],
  ["shall-not", "ないものと(?:する|します|し(?=[、，,]))"],
  ["shall", "(?<![ただい])ものと(?:する|します|いたします|し(?=[、，,]))"],
  // One asks for leave to act oneself.
  ["wish", `(?<=せ)て${RECEIVE}[きい]た(?:い|く|かっ)`],
  ["question", `(?<=せ)て${RECEIVE}[けえ](?:ます|ません|ない)(?:でしょう)?(?:${ASKS})`],
  ["request", `(?:${RECEIVE}[けえ]|くれ|くださ[いら])(?:る|ます|ません|ない)(?:です|でしょう|だろう)?(?:${ASKS})`],
  ["request", `(?:${RECEIVE}[けえ]|くれ)(?:ると|ますと|たら|れば)${GLAD}|${RECEIVE}[きい]た(?:い|く|かっ)`],
  ["request", "(?:くだ|下)さい(?!ま[しす]|ません)|[てで](?:ほ|欲)し(?:い|く|かっ)|ちょうだい|ようお願い"],
  ["request", `(?:願い(?:し|いたし|致し|申し上げ)?ます|願い(?:し|いたし|致し)た[いく]|(?<=お)願い${FINAL})`],
  [
    "request",
    `願い${CAN}(?:ます|ません|ない)(?:でしょう)?(?:${ASKS})|(?:て|ないで|(?<=ん)で)[ねよ]${FINAL}|[てで]くれ${FINAL}`,
  ],
  [
    "wish",
    `(?:と|ば|たら|だら)(?:${GLAD}|${GOOD}(?:な(?![らど])|のに|(?:の|ん)?(?:です|だ)(?:が|けど)|(?:です)?ね))|ますように`,
  ],
  ["skip", "(?<![てで])みたい[なに]|はず(?:だっ|でし)た|たく(?:らい|せ)|ましょう(?!か)|らしく(?![て、])"],
  ["question", "(?:です|ます|でしょう|だろう)か(?=[、，,])"],
  ["guess", "(?<![てで])みたい|かも(?![のら])|はず|に(?:違|ちが)い|でしょう?|だろう?|であろう|っぽい"],
  [
    "guess",
    `[のん](?:では|じゃ)(?:ない(?:です|でしょう|だろう)?(?:か[ねなぁあ]*(?![らも])|(?=[？?])))?(?:[？?]|(?<=[かねなぁあ]))`,
  ],
  ["guess", `よう(?:だ|です|でし|であ|で(?=[、，,])|${FINAL})`],
  [
    "hearsay",
    `${PLAIN}そう|らし(?:い|く|かっ)|(?<=[るただい])という(?=。)|との(?:こと|事)|(?:ということ|って話)(?:です|だ)(?=[。が])`,
  ],
  ["hearsay", `(?:(?<=だ|です)って|(?<=[ただるい])とか(?=。))${FINAL}`],
  ["guess", "そう(?![はも])"],
  ["wish", "た(?:い|く|かっ|けれ|が[るりっら])"],
  // These muse, or remind the hearer of what both know.
  ["skip", `(?<=[おこごそとのぼもよろ]う)かな[ぁあー]*|じゃない(?:です)?か(?![？?])`],
  ["question", ASKS],
  ["none", `わけ(?:では|でも|じゃ)(?:あり)?${NOT}`],
];

/** What follows a predicate as phrases of its own in the tree, and yet only tells its modality. */
export const PERIPHRASIS = RegExp(
  [
    "^(?:必要|義務)[がも]あ[るりっ](?!とき|と認|場合)",
    "^義務を(?:負|有)",
    "^こと[をは](?:要|妨げ|禁)",
    "^(?:(?:こと|事)[がはも])?(?:でき|出来)",
    "^(?:もの|こと)と(?:す|し|いた)",
    "^(?:こと|事)(?:で|だ|。|$)",
    `^(?:${FINE}|${GLAD}|${BAD})`,
    "^お願い|^いう。",
  ].join("|"),
);
