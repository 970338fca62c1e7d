/** The stretches of a text that their shape alone shows to be one word, in any language. */
import type { Span } from "../../document/document.js";
import { graphemeEnds } from "../../tokenizer/units/graphemes.js";
import { ADDRESSES } from "./addresses.js";
import { BARE_FACE, EMOJI, FACE_IN_BRACKETS, isFace } from "./faces.js";
import { DIGIT, FIGURE } from "./figures.js";

export type ShapeKind = keyof typeof ADDRESSES | "figure" | "emoji" | "face";

export interface WholeSpan extends Span {
  kind: ShapeKind;
}

export function isEmoji(kind: ShapeKind | undefined): boolean {
  return kind === "emoji" || kind === "face";
}

interface Finder {
  /** A quick test that the text must pass before `pattern` is compiled or run. */
  sign: RegExp;
  pattern: RegExp;
  kind: ShapeKind;
  accepts?: (written: string) => boolean;
}

const finder = (kind: ShapeKind, sign: RegExp, source: string, flags = "g"): Finder => ({
  kind,
  sign,
  pattern: new RegExp(source, flags),
});

/** Of two spans that overlap, the one whose finder comes first wins. */
let finders: Finder[] | undefined;

function makeFinders(): Finder[] {
  return [
    finder("url", /:\/\/|www\.|data:|mailto:|localhost:|[a-z](?::\d{2,5})?\//, ADDRESSES.url),
    finder("email", /\w@/, ADDRESSES.email),
    { ...finder("face", /[(（][^ぁ-ぢづ-ゖA-SY-Za-l124-9]/, FACE_IN_BRACKETS), accepts: isFace },
    finder("face", /[\^＾_＿<＜ʕ]|[:;=]['-]?[()DPpv3]|orz|OTL|QAQ/, BARE_FACE),
    finder("mention", /@/, ADDRESSES.mention),
    finder("hashtag", /#/, ADDRESSES.hashtag),
    finder("version", /[vV]\d|\d(?:-[a-z]|\.x)/, ADDRESSES.version),
    finder("file", /\.[A-Za-z]|[/\\][A-Za-z_.]|:\\/, ADDRESSES.file),
    finder("identifier", /_|[CFcf][+#]|--/, ADDRESSES.identifier),
    finder("figure", new RegExp(`${DIGIT}[-.,:/．，：／－‐‑−]${DIGIT}`), FIGURE),
    finder("emoji", /[\u2139-\u2b55\ud83c-\ud83e]|\u20e3|\ufe0f/, EMOJI, "gu"),
  ];
}

/** Every whole span holds one of these. Most sentences of plain prose hold none. */
const ANY_SIGN =
  /[#(+,-/:-=@\\^_ʕ‐‑\u2139-\u2b55\ud83c-\ud83e＃（＜＠＾＿]|\u20e3|\ufe0f|[０-９0-9Ａ-ｚ][，－-／：]|orz|OTL|QAQ/;
/** With one of these, an edge of a span can fall inside a grapheme cluster. */
const JOINER = /\u200d|[ﾞﾟ]/;
const FULL_WIDTH = /[＠＃]|[０-９Ａ-Ｚａ-ｚ](?:[－-：＝？＠-Ｚ＿ａ-ｚ＃％＆]{0,2000}[０-９Ａ-Ｚａ-ｚ／])?/g;

/** Full-width letters and digits, and the marks between them, as ASCII. Offsets stay as they are. */
function narrowed(text: string): string {
  return text.replace(FULL_WIDTH, (run) => run.normalize("NFKC"));
}

/** The whole spans of `text`, in order and apart. None holds a line break. Linear in the length of the text. */
export function wholeSpans(text: string): WholeSpan[] {
  const spans: WholeSpan[] = [];
  if (!ANY_SIGN.test(text)) return spans;
  finders ??= makeFinders();
  let rest = narrowed(text);
  for (const { kind, sign, pattern, accepts } of finders) {
    if (!sign.test(rest)) continue;
    rest = rest.replace(pattern, (written: string, start: number) => {
      if (accepts && !accepts(written)) return written;
      spans.push({ start, end: start + written.length, kind });
      // Line breaks hide the span from the later finders.
      return "\n".repeat(written.length);
    });
  }
  spans.sort((a, b) => a.start - b.start);
  if (!spans.length || !JOINER.test(text)) return spans;
  const edges = new Set(graphemeEnds(text)).add(0);
  return spans.filter(({ start, end, kind }) => edges.has(start) && (kind !== "emoji" || edges.has(end)));
}
