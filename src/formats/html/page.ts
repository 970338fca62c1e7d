/** A page of HTML, as the parser must see it and as a caller gets it back. */
import type { Document, Span, Word } from "../../document/document.js";
import { countWhile } from "../../document/word-ranges.js";
import type { Unwrapped } from "../paragraphs.js";
import { isKana, type RubyOptions, type RubySpan, rubyOf } from "../ruby-spans.js";
import { moveSpans } from "../spans.js";
import type { Element } from "./elements.js";
import { Prose } from "./prose.js";

/** The languages whose text has Han characters. */
const HAN_LANGUAGE = /^(?:ja|zh|cmn|yue|lzh|ko|vi)\b/i;

export class Page implements Unwrapped {
  /** The prose, with a line for each block. */
  readonly text: string;
  private readonly prose: Prose;

  constructor(readonly html: string) {
    this.prose = new Prose(html);
    this.text = this.prose.text;
  }

  /** A parse of the prose as one of the page. Forms stay as they were parsed. */
  readonly restore = ({ sentences }: Document): Document => ({
    text: this.html,
    markup: "html",
    sentences: sentences.map((sentence) =>
      Object.assign(moveSpans(sentence, this.inPage), { prose: this.text.slice(sentence.start, sentence.end) }),
    ),
  });

  /** The ruby of the page's `words` that it can take. Each span can be put in an element as it is. */
  ruby(words: readonly Word[], options?: RubyOptions): RubySpan[] {
    const inProse = words.map(({ form, reading, xpos, start, end }) => {
      return { form, reading, xpos, start: this.unitAt(start), end: this.unitAt(end) };
    });
    return rubyOf(inProse, this.text, options).flatMap((span) => {
      const base = this.takesRuby(span) && this.withWholeElements(span);
      return base ? [{ ...base, reading: span.reading }] : [];
    });
  }

  /** The offset of the character at `offset`, or of the start tags right before it. No ruby reaches across it. */
  cutBefore(offset: number): number {
    let element: Element | undefined = this.prose.elements[this.unitAt(offset)];
    for (; element?.parent && element.contentStart === offset; element = element.parent) offset = element.start;
    return offset;
  }

  /** Each block of prose on the line of the page where it starts. A paragraph separator parts those on one line. */
  lines(): string[] {
    const ends = Array.from(this.html.matchAll(/\r\n?|\n/g), ({ index }) => index);
    const lines = new Array<string>(ends.length + 1).fill("");
    for (const { 0: block, index } of this.text.matchAll(/[^\n]+/g)) {
      const line = countWhile(ends.length, (at) => ends[at] < this.prose.starts[index]);
      lines[line] += lines[line] ? `\u2029${block}` : block;
    }
    return lines;
  }

  private readonly inPage = ({ start, end }: Span): Span => {
    const from = start < this.text.length ? this.prose.starts[start] : this.html.length;
    return { start: from, end: end > start ? this.prose.ends[end - 1] : from };
  };

  /** The first unit of the prose that starts at `offset` or after it. */
  private unitAt(offset: number): number {
    const { starts } = this.prose;
    return countWhile(this.text.length, (unit) => starts[unit] < offset);
  }

  /** A quotation in another language is not read as this one. */
  private takesRuby({ start, end, reading }: RubySpan): boolean {
    const own = isKana(reading) ? /^ja/i : /^(?:zh|cmn|lzh)/i;
    const fits = ({ takesRuby, lang = "" }: Element): boolean =>
      takesRuby && (own.test(lang) || !HAN_LANGUAGE.test(lang));
    return this.prose.elements.slice(start, end).every(fits);
  }

  /**
   * A span of the prose as one of the page, widened over the tags at its edges so that it cuts no element, as for
   * `<b>東</b>京`. Nothing if an element holds part of it and other text too.
   */
  private withWholeElements(span: Span): Span | undefined {
    const { html } = this;
    let { start, end } = this.inPage(span);
    let first = this.prose.elements[span.start];
    let last = this.prose.elements[span.end - 1];
    while (first !== last) {
      if (first.depth >= last.depth) {
        if (first.contentStart !== start || first.closedAt === undefined) return undefined;
        start = first.start;
        first = first.parent as Element;
      } else {
        if (last.closedAt !== end + `</${last.name}`.length) return undefined;
        end = html.indexOf(">", last.closedAt) + 1;
        last = last.parent as Element;
      }
    }
    return end > start ? { start, end } : undefined;
  }
}
