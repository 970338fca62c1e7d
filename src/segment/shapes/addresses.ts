/** URLs, e-mail addresses, @names, #tags, file names, paths and versions. Every repeat is bounded or cannot restart. */

/** A pattern does not start or stop inside a run of Latin letters and digits. */
const LATIN = "A-Za-z0-9\\u00c0-\\u00d6\\u00d8-\\u00f6\\u00f8-\\u024f\\u0300-\\u036f\\u1e00-\\u1eff";
const START = `(?<![${LATIN}_])`;
const STOP = `(?![${LATIN}_])`;
const KANJI_OR_KATAKANA = "\\u3005\\u30a1-\\u30fa\\u30fc\\u3400-\\u9fff\\uff66-\\uff9f";
const LETTER = `${LATIN}${KANJI_OR_KATAKANA}\\u3041-\\u3096\\u0e01-\\u0e4e\\u0e50-\\u0e59\\uac00-\\ud7a3`;

const URL_CHARACTER = "[\\w\\-.~:/?#@!$&'*+,;=%|]";
const URL_END = "[\\w/=#%&~+-]";
const BRACKETED = `\\([\\w\\-.,%${KANJI_OR_KATAKANA}]{0,100}\\)|\\[\\w{0,50}\\](?=[=[])`;
/** Other scripts belong to a URL only where it needs more: in a page's title, a query's value, between slashes, or up to a space. */
const NATIVE = `(?<=/wiki/|/item/|\\w=(?<=[?&]\\w{1,30}=))[${LATIN}${KANJI_OR_KATAKANA}\\u0e01-\\u0e4e\\u30fb_]{1,100}|(?<=/)[${LETTER}]{1,30}(?=/|\\.[a-z])|(?<=[/-])[\\u0e01-\\u0e4e]{1,100}(?=[\\s-]|$)|(?<=[\\w/])[\\u00c0-\\u00d6\\u00d8-\\u00f6\\u00f8-\\u024f\\u1e00-\\u1eff]`;
/** A long stretch is taken in one step, as each step of the loop below takes room on the engine's stack. */
const LONG_RUN = `(?=${URL_CHARACTER}{500})${URL_CHARACTER}+${URL_END}`;
/** It comes last in its patterns, so no match is ever undone, and it needs no bound. */
const URL_REST = `(?:${NATIVE}|[\\w%+]+|${LONG_RUN}|${URL_CHARACTER}{0,20}?(?:${URL_END}|${BRACKETED}))*`;
const HOST = "[A-Za-z0-9][\\w-]{0,62}(?:\\.[\\w-]{1,63}){0,8}";
const DOMAINS = "com|org|net|edu|gov|info|io|dev|app|ai|co|me|tv|be|ly|gl|jp|cn|tw|hk|th|vn|kr|uk|de|fr";

const URL_PATTERNS = [
  `(?:[Hh]?ttps?|HTTPS?|${START}[a-z][a-z0-9+]{1,15})://(?=[\\w/[])(?:\\[[\\da-f:]{2,39}\\])?${URL_REST}`,
  `${START}data:(?:[a-z]{4,11}/[\\w.+-]{1,100})?(?:;[\\w.=-]{1,100}){0,4},(?=[\\w%+/])${URL_REST}`,
  `${START}(?:www\\.(?=\\w)|mailto:(?=\\w)|localhost:(?=\\d))${URL_REST}`,
  `${START}${HOST}\\.(?:${DOMAINS})(?::\\d{2,5})?(?=/)${URL_REST}`,
];
const EMAIL = `${START}\\w[\\w.+%-]{0,63}@${HOST}\\.[A-Za-z]{2,24}`;
const MENTIONS = [
  `${START}@(?=\\d{0,30}[A-Za-z_])\\w{1,64}(?:[./@-]\\w{1,64}){0,6}${STOP}`,
  `(?<![${LETTER}])@(?=[^\\d])[\\w${KANJI_OR_KATAKANA}\\u0e01-\\u0e4e-]{2,20}(?=[\\s:：]|さん|$)`,
];
const HASHTAGS = [
  // Chinese closes a tag with a second #, where Japanese would open the next tag.
  `(?<![${LATIN}&])#(?<![\\u3041-\\u30ff].{1,60})[\\w\\u3400-\\u9fff]{1,30}[\\u3400-\\u9fff]#(?!.{0,60}[\\u3041-\\u30ff])`,
  `(?<![${LATIN}&])#(?!\\d{1,5}(?!\\d))(?![\\w]{1,60}[\\u3041-\\u3096])[${LETTER}_]{1,40}(?=[\\s#]|$)`,
  `(?<![${LATIN}&])#(?=\\d{0,30}[A-Za-z])[${LATIN}_]{1,64}${STOP}`,
];

const EXTENSIONS =
  "txt|md|pdf|docx?|xlsx?|pptx?|csv|tsv|json|ya?ml|xml|html?|css|js|py|sh|exe|dll|bat|zip|gz|rar|jpe?g|png|gif|svg|heic|mp[34]|mov|wav|log|ini|net|com";
const EXTENSION = `\\.(?:${EXTENSIONS}|${EXTENSIONS.toUpperCase()})${STOP}`;
const NAME = "\\.?\\w[\\w-]{0,99}(?:\\.\\w[\\w-]{0,99}){0,8}";
const FILE = `(?:${NAME}${EXTENSION}|(?!\\d{1,9}\\.|[A-Za-z]\\.[a-z]\\.|Ph\\.d)${NAME}\\.[a-z][A-Za-z0-9_]{0,30}${STOP})`;
const FOLDER = `(?:${NAME}|\\.\\.|[\\w${KANJI_OR_KATAKANA}]{1,30}|Program Files(?: \\(x86\\))?)`;
const NATIVE_FILE = `[\\w${KANJI_OR_KATAKANA}-]{1,40}${EXTENSION}`;
const PATH_REST = `(?:${FOLDER}[/\\\\]){0,40}(?:${NATIVE_FILE}|${NAME})?`;
const FILES = [
  `${START}(?:[A-Z]:[\\\\/]|\\\\\\\\(?=\\w)|(?:~|\\.\\.?)/(?=[\\w.]))${PATH_REST}`,
  `(?<![${LATIN}/<])/(?=${NAME}/[\\w.]|${FILE}|(?:etc|usr|var|tmp|home|opt|bin|dev|api)${STOP})(?=\\.?[A-Za-z_])${PATH_REST}`,
  // Only Japanese shows where a name in kanji starts. Elsewhere it needs a space or a mark before it.
  `(?:(?<=[\\u3041-\\u3096\\s「『“"《（(:：、])|^(?=[^]{0,80}[\\u3041-\\u3096]))${NATIVE_FILE}`,
  `${START}(?<![\\w][.-])(?:${NAME}[/\\\\]){0,40}${FILE}`,
  `(?<![${LATIN}.])(?:\\*?${EXTENSION}|\\.(?:env|git[a-z]{0,12}|[a-z]{2,12}(?:rc|ignore)|htaccess)${STOP})`,
];

const VERSIONS = [
  `${START}[vV]\\d{1,4}(?:\\.(?:\\d{1,8}|x)){1,4}(?:-(?:alpha|beta|rc|dev|pre)(?:\\.?\\d{1,4})?)?`,
  `${START}\\d{1,4}(?:\\.\\d{1,8}){0,3}(?:-(?:alpha|beta|rc|dev|pre)(?:\\.?\\d{1,4})?|\\.x)${STOP}`,
];
const IDENTIFIERS = [
  `${START}(?=\\w{0,60}[A-Za-z]{2})_{0,2}[A-Za-z0-9]{1,40}(?:_{1,2}[A-Za-z0-9]{0,40}){1,12}${STOP}`,
  `${START}(?:[Cc]\\+\\+|[CFcf]#)`,
  `(?<![${LATIN}-])--[a-z]{2,30}(?:-[a-z0-9]{1,30}){0,6}${STOP}`,
];

/** In order of precedence, for text whose full-width letters are folded. */
export const ADDRESSES = {
  url: URL_PATTERNS.join("|"),
  email: EMAIL,
  mention: MENTIONS.join("|"),
  hashtag: HASHTAGS.join("|"),
  version: VERSIONS.join("|"),
  file: FILES.join("|"),
  identifier: IDENTIFIERS.join("|"),
};
