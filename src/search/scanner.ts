import { excerpt, KugiriError } from "../document/errors.js";
import { spelledOut } from "../document/spelled-out.js";
import { widthOf } from "./terminal-text.js";

const SPACE_AND_COMMENTS = /(?:\s+|%[^\r\n]*)*/y;
/** An error shows this many characters on each side of its place. */
const SHOWN = 60;

/** Walks through the text of a pattern, past white space and comments, and makes errors that mark a place in it. */
export class Scanner {
  /** Where the next token starts. */
  offset = 0;
  /** Whether a line ends between the last token and the next. */
  onNewLine = false;

  /** `name` is what errors call the source. */
  constructor(
    private readonly source: string,
    private readonly name = "pattern",
  ) {
    this.advance(0);
  }

  get done(): boolean {
    return this.offset === this.source.length;
  }

  /** The next token, if it is this one. A regular expression must be sticky. */
  peek(token: string | RegExp): string | undefined {
    if (typeof token === "string") return this.source.startsWith(token, this.offset) ? token : undefined;
    token.lastIndex = this.offset;
    return token.exec(this.source)?.[0];
  }

  take(token: string | RegExp): string | undefined {
    const found = this.peek(token);
    if (found !== undefined) this.advance(found.length);
    return found;
  }

  expect(token: string | RegExp, description = `"${token}"`): string {
    const found = this.take(token);
    if (found === undefined) throw this.unexpected(description);
    return found;
  }

  unexpected(description: string): KugiriError {
    const next = this.peek(/[\p{L}\p{N}_]+|./suy);
    if (next === undefined) return this.wrong(`The ${this.name} ends where ${description} should come.`);
    const advice = /^[“”‘’'「\uff01-\uff5e]/.test(next) ? ' Use ASCII signs, and straight double quotes: "…".' : "";
    return this.wrong(`The ${this.name} has ${spelledOut(excerpt(next))} where ${description} should come.${advice}`);
  }

  wrong(reason: string, offset = this.offset): KugiriError {
    return this.marked("bad-pattern", reason, offset);
  }

  /** For a part of Grew's language that is left out. */
  unsupported(name: string, advice: string, offset = this.offset): KugiriError {
    return this.marked("unsupported-pattern", `kugiri does not support ${name}. ${advice}`, offset);
  }

  marked(code: string, reason: string, offset: number): KugiriError {
    const lines = this.source.slice(0, offset).split(/\r\n?|\n/);
    const before = [...lines[lines.length - 1]];
    const after = [...this.source.slice(offset).split(/[\r\n]/, 1)[0]];
    const show = (characters: string[]): string => spelledOut(characters.join("").replaceAll("\t", " "));
    const left = (before.length > SHOWN ? "…" : "") + show(before.slice(-SHOWN));
    const right = show(after.slice(0, SHOWN)) + (after.length > SHOWN ? "…" : "");
    const picture = `  ${left}${right}\n  ${" ".repeat(widthOf(left))}^`;
    return new KugiriError(code, `${this.name}:${lines.length}:${before.length + 1}: ${reason}\n${picture}`);
  }

  private advance(length: number): void {
    this.offset += length;
    const gap = this.peek(SPACE_AND_COMMENTS) ?? "";
    this.offset += gap.length;
    this.onNewLine = /[\r\n]/.test(gap);
  }
}
