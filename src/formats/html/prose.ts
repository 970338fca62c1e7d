/** Takes the prose out of a page, and remembers where each character stood. */
import { Parser } from "htmlparser2";
import { KugiriError } from "../../document/errors.js";
import { isUnspacedWrap } from "../../document/white-space.js";
import { childOf, type Element, rootElement, separatorOf } from "./elements.js";
import { HIDDEN, hideTemplates } from "./templates.js";

/** The parser's time for each tag grows with the depth. Browsers nest no deeper than 512. */
const MAX_DEPTH = 20_000;

/** Stands for a line break of the source until the text after it shows whether it reads as a space. */
const WRAP = "\r";
/** What may part two pieces of text. Where several meet, the last of this list counts. */
const SEPARATORS = ["", "\t", WRAP, " ", "\n"] as const;
type Separator = (typeof SEPARATORS)[number];

/** HTML's white space, hidden tags, or text. Soft hyphens and the zero-width spaces only guide the wrapping of lines. */
const PIECES = new RegExp(`([ \t\n\f\r]+)|(${HIDDEN}+)|[^ \t\n\f\r${HIDDEN}\xad\u200b\u2060\ufeff]+`, "g");
/** How much text on each side of a wrap tells its script. */
const CONTEXT = 8;

export class Prose {
  /** A line for each block, with spaces as a browser shows them. */
  readonly text: string;
  /** Where each unit of `text` starts and ends in the page. A character reference is covered whole. */
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  /** The innermost element around each unit of `text`. */
  readonly elements: Element[] = [];

  private readonly parts: string[] = [];
  private open = rootElement();
  private separator: Separator = "";
  private isAfterLink = false;

  constructor(readonly html: string) {
    this.starts = new Int32Array(html.length);
    this.ends = new Int32Array(html.length);
    const source = hideTemplates(html);
    const parser: Parser = new Parser(
      {
        onopentag: (name, { lang }) => this.enter(name, lang, parser),
        onclosetag: (_, isImplied) => this.leave(isImplied ? undefined : parser.endIndex),
        ontext: (text) => this.read(text, source, parser.endIndex + 1),
      },
      // In XHTML, as in an EPUB, <script/> and <title/> hold nothing.
      { recognizeSelfClosing: /^\ufeff?<\?xml/.test(html) },
    );
    parser.end(source);
    this.text = this.parts.splice(0).join("");
  }

  private enter(name: string, lang: string | undefined, { startIndex, endIndex }: Parser): void {
    // Links in a row are a menu, and make no word together.
    this.part(name === "a" && this.isAfterLink ? " " : separatorOf(name));
    this.open = childOf(this.open, name, lang, this.html.indexOf("<", startIndex), endIndex + 1);
    if (this.open.depth <= MAX_DEPTH) return;
    const reason = `this page nests elements more than ${MAX_DEPTH.toLocaleString("en-US")} deep.`;
    const line = this.html.slice(0, startIndex).split(/\r\n?|\n/).length;
    throw new KugiriError("page-too-deep", `${reason} Close the <${name}> tags up to line ${line}.`);
  }

  private leave(closedAt: number | undefined): void {
    const left = this.open;
    left.closedAt = closedAt;
    this.open = left.parent ?? left;
    this.part(separatorOf(left.name));
    this.isAfterLink ||= left.name === "a" && left.isProse;
  }

  private part(separator: Separator): void {
    if (this.open.isProse && SEPARATORS.indexOf(separator) > SEPARATORS.indexOf(this.separator)) {
      this.separator = separator;
    }
  }

  /** The parser gives a character reference as a text of its own. `end` is where the text ends in `source`. */
  private read(text: string, source: string, end: number): void {
    if (!this.open.isProse) return;
    const isWritten = source.endsWith(text, end);
    // A CDATA section in SVG, which holds scripts and styles.
    if (!isWritten && source.endsWith("]]>", end)) return;
    const start = isWritten ? end - text.length : source.lastIndexOf("&", end - 1);
    for (const { 0: piece, 1: space, 2: hidden, index } of text.matchAll(PIECES)) {
      if (space) this.part(/[\n\r]/.test(space) ? WRAP : "\t");
      else if (hidden) this.part(" ");
      else if (isWritten) this.add(piece, start + index);
      else this.add(piece, start, end);
    }
  }

  /** With no `end`, each unit of `text` is written as itself. */
  private add(text: string, start: number, end?: number): void {
    const { elements, starts, ends } = this;
    const separator = this.separatorBefore(text);
    if (separator) {
      starts[elements.length] = ends[elements.length] = ends[elements.length - 1];
      elements.push(this.open);
    }
    for (let index = 0; index < text.length; index++) {
      starts[elements.length] = end === undefined ? start + index : start;
      ends[elements.length] = end ?? start + index + 1;
      elements.push(this.open);
    }
    this.parts.push(separator + text);
    this.separator = "";
    this.isAfterLink = false;
  }

  private separatorBefore(text: string): string {
    const { separator, parts } = this;
    if (separator === "" || parts.length === 0) return "";
    if (separator !== WRAP) return separator === "\n" ? separator : " ";
    const before = parts.slice(-CONTEXT).join("").slice(-CONTEXT);
    return isUnspacedWrap(before + WRAP + text.slice(0, CONTEXT), before.length, before.length + 1) ? "" : " ";
  }
}
