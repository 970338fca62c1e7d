/** Emoji, and faces drawn with letters and marks. */

const PICTOGRAPH = "(?![©®™‼⁉〰〽↔-↙▪▫▶◀◻-◾㊗㊙♀♂★☆](?!\\ufe0f))[\\p{Extended_Pictographic}♩-♬♡]";
const STYLE = "[\\ufe0e\\ufe0f\\p{Emoji_Modifier}\\u{e0020}-\\u{e007f}]{0,12}";

/** Stars also rate things and adorn names, so they count only after the end of a Japanese clause. */
const STARS = "[☆★](?<=(?:[でま]す|[しっ]た|さい|[ねよー]).)[☆★彡]{0,9}(?!\\ufe0f)";

/** One emoji, flag, keycap or musical note. It needs the `u` flag. */
export const EMOJI = `${STARS}|\\p{Regional_Indicator}{1,2}|[0-9#*]\\ufe0f?\\u20e3|${PICTOGRAPH}${STYLE}(?:\\u200d\\p{Extended_Pictographic}${STYLE}){0,8}`;

/** The arms that come in pairs, and those that are not letters of running text. */
const ARMED = [
  "m[(（]_ ?_[)）]m",
  "[oOdφψΨ]?[(（][^()（）\\n]{2,16}[)）](?<=[oOdφψΨ][(（][^()（）]{2,16}.)[obφψΨ](?![A-Za-z])",
];
const LEFT_ARM = "(?:¯\\\\_|[\\\\＼ヽヾ٩┐╮ლᕕΣ∑⊂└＿_]|ε=)?";
const RIGHT_ARM =
  '(?:_/¯|[╯ノﾉ]? ?[︵彡] ?┻━{1,3}┻|[ノﾉ][シｼ゛ﾞ"]?(?![ァ-ヺーｦ-ﾟ])|[/／۶و┌╭ლᕗ⊃┘ゞ＿_]|[vb](?![A-Za-z])|-?[☆★]彡?|[zZ]{2,6})?';
const BRACKETED = `${LEFT_ARM}[(（]{1,5}(?:[^()（）\\n]{2,20}|ツ)[)）](?:(?<=[(（]{2}[^()（）]{2,20}.)[)）]{1,4})?${RIGHT_ARM}`;

/** Anything short in round brackets, with its arms. `isFace` tells whether it is a face. */
export const FACE_IN_BRACKETS = ["_\\(:[3з]」∠\\)_", ...ARMED, BRACKETED].join("|");

export const BARE_FACE = [
  "[\\^＾][_＿o.ω▽-]{0,3}[\\^＾][;；]?",
  "[>＞][_＿.]?[<＜](?<=[_＿.].|[ぁ-ん！!]..)",
  "ʕ[^ʕʔ\\n]{3,9}ʔ",
  "(?<![A-Za-z0-9])(?:T[_^]T|[-;=@oO]_[-;=@oO]|orz|OTL|QAQ)(?![A-Za-z0-9])",
  "(?<![\\x21-\\x7e])(?:[:;=]['-]?(?:\\){1,9}|\\({1,9}(?![^\\s.,!?]))|(?:[:;]-?[DPpv]|:3|<3)(?=\\s|$))(?![A-Za-z0-9])",
].join("|");

/** Letters that draw a part of a face. Any other Latin letter, digit, kana or Han character shows a remark. */
const DRAWING_LETTERS = /[oOTxXvVuUwWmpq03ｏＴつっノﾉシツヮワロﾛェｪエへヘー一皿益艸人口罒灬๑งว]/g;
const WRITING = /[A-Za-z0-9Ａ-Ｚａ-ｚ０-９ぁ-ゖァ-ヺｦ-ｯｱ-ﾝ㐀-鿿ก-๙가-힣]|[α-ωа-яà-ỹ]{3}(?<![ᴀ-ᶿʰ-ͯ].{0,2})/;
const FEATURES = /[\^＾_＿´｀`∀ω▽∇Дд゜ﾟ≧≦◕‿˘•ᴗ꒳￣⌒ﾛ艸◡ʖ˙ಠ╹˃˂·；;]|\u0300|\u0301/;
/** The same eye twice, with at most a mouth between. */
const EYES =
  /([T＊・･°'’◎⊙●@＠☆★♡ㅠ˚oOxXuU0=-])[ _.oO0▽ーヮワロェｪエへ皿益口ε3□△ᴥ-]\1|TT|[>＞].?[<＜]|・・(?!・)(?<!・・・)/;
/** Signs of a formula or a list. */
const FORMULA =
  /[,，、=+].*[A-Za-z0-9α-ω]|[A-Za-z0-9α-ω].*[,，、=+]|^[_ ＿]{3,}$|^[A-Za-z0-9α-ω]+[_^]-?[A-Za-z0-9]+$|^[\d.-]+$/;

/** Whether a match of `FACE_IN_BRACKETS` is a face, and not a remark, a formula or a list number. */
export function isFace(written: string): boolean {
  if (/^¯|∠\)_$|^m.[_ ]+.m$/.test(written)) return true;
  const inner = /[(（]+([^()（）]*)/.exec(written)?.[1] ?? "";
  const drawn = inner.replace(DRAWING_LETTERS, " ");
  if (WRITING.test(drawn) || /^\d|^[一人口]+$/.test(inner) !== /^0[_.]0$/.test(inner)) return false;
  if (/^(\S) ?[_o^] ?\1$|^(?:ーー|--)[;；]$/.test(inner) || /^=.*=$/.test(inner)) return true;
  if (FORMULA.test(inner)) return false;
  return EYES.test(inner) || (FEATURES.test(inner) && drawn.replaceAll(" ", "").length > 1);
}
