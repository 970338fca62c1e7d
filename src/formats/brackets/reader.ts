import type { Document } from "../../document/document.js";
import { excerpt, KugiriError } from "../../document/errors.js";
import { type Bracket, MAX_DEPTH } from "../../document/phrases.js";
import { checkMarks } from "../../tokenizer/units/mark-limit.js";
import { LINE_LIMIT } from "../line-limit.js";
import { ROOT_LABELS, treeDocument, type WrittenTree } from "./tree.js";

export interface BracketsOptions {
  /** For messages. */
  file?: string;
  /** Takes the error of a faulty tree, and reading goes on at the next line that starts with a bracket. */
  onInvalid?: (error: KugiriError) => void;
}

export interface ReadTree {
  /** One sentence with its `words` and `phrase`, or none if the tree has no words. */
  document: Document;
  /** Where the tree starts. */
  line: number;
}

/** Reads Penn-style trees, each on one line or on many, from batches of lines. See tree.ts for what goes. */
export async function* readBrackets(
  batches: AsyncIterable<string[]>,
  options: BracketsOptions = {},
): AsyncGenerator<ReadTree> {
  const reader = new TreeReader(options);
  for await (const lines of batches) for (const line of lines) yield* reader.read(line);
  yield* reader.finish();
}

/** A document for each tree of `text`. */
export function fromBrackets(text: string, options: BracketsOptions = {}): Document[] {
  const reader = new TreeReader(options);
  const trees = text.split(/\r\n?|\n/).flatMap((line) => reader.read(line.replace(/^\ufeff/, "")));
  return [...trees, ...reader.finish()].map(({ document }) => document);
}

/** Between trees: the Penn Treebank's banner, comments, and the Chinese Treebank's markup. */
const REMARK = /^\s*(?:\*x\*|[#;%<])/;
/** Only ASCII white space separates, so that an ideographic space can be a word. */
const TOKEN = /[()]|[^() \t-\r]+/g;

interface OpenNode {
  /** Undefined until the token after the bracket is read. */
  label?: string;
  word?: string;
  /** Set once it is known to be a phrase and not a leaf. */
  bracket?: Bracket;
}

class TreeReader {
  private line = 0;
  private open: OpenNode[] = [];
  private tree: WrittenTree = { leaves: [], brackets: [] };
  private start = 0;
  private size = 0;
  /** Held until the next tree starts, since a stray bracket may yet show that they closed too early. */
  private closed: ReadTree[] = [];
  private skipping = false;

  constructor(private readonly options: BracketsOptions) {}

  read(text: string): ReadTree[] {
    this.line++;
    const root = /^\([ \t]*([^() \t]*)/.exec(text)?.[1];
    const underBareRoot = this.open.length === 1 && !this.open[0].label && !this.open[0].bracket;
    const restarts = root !== undefined && (!this.open.length || (ROOT_LABELS.has(root) && !underBareRoot));
    const trees = restarts || (!this.open.length && this.closed.length > 1000) ? this.finish() : [];
    if (restarts) this.skipping = false;
    if (this.skipping || (!this.open.length && REMARK.test(text))) return trees;
    this.size += text.length;
    try {
      if (this.open.length && this.size > LINE_LIMIT) throw this.unclosed();
      for (const [token] of text.matchAll(TOKEN)) {
        if (token === "(") this.openNode();
        else if (token === ")") this.closeNode();
        else this.addText(token);
      }
    } catch (error) {
      this.skip(error);
    }
    return trees;
  }

  finish(): ReadTree[] {
    if (this.open.length) this.skip(this.unclosed());
    return this.closed.splice(0);
  }

  private openNode(): void {
    const parent = this.open.at(-1);
    if (this.open.length >= MAX_DEPTH) {
      const reason = `this tree is over ${MAX_DEPTH} brackets deep, which is the limit. Check for a missing ")".`;
      throw this.fault("tree-too-deep", reason, this.start);
    }
    if (!parent) {
      this.tree = { leaves: [], brackets: [] };
      this.start = this.line;
      this.size = 0;
    } else if (parent.word !== undefined) throw this.untagged(parent.word);
    else if (!parent.bracket) {
      if (parent.label === undefined && this.tree.leaves.length) {
        throw this.fault("bad-tree", "a phrase inside this tree has no label. Give it one, or remove its brackets.");
      }
      parent.label ??= "";
      parent.bracket = { label: parent.label, first: this.tree.leaves.length, last: 0 };
      this.tree.brackets.push(parent.bracket);
    }
    this.open.push({});
  }

  private addText(token: string): void {
    const node = this.open.at(-1);
    if (!node) {
      if (!token.trim()) return;
      throw this.fault(
        "bad-tree",
        `${excerpt(token)} stands outside any tree. Check that the file holds bracketed trees.`,
      );
    } else if (node.label === undefined) node.label = token;
    else if (node.word === undefined && !node.bracket) node.word = token;
    else if (token.trim()) throw this.untagged(token);
  }

  private closeNode(): void {
    const node = this.open.pop();
    if (!node) throw this.fault("unbalanced-brackets", 'unbalanced brackets: a ")" closes nothing. Remove it.');
    if (node.bracket) node.bracket.last = this.tree.leaves.length - 1;
    else if (node.word !== undefined) this.tree.leaves.push({ tag: node.label as string, word: node.word });
    else if (!ROOT_LABELS.has(node.label ?? "")) {
      throw this.fault("bad-tree", `${excerpt(`(${node.label})`)} has no word. Write each word as (TAG word).`);
    }
    if (this.open.length) return;
    const document = treeDocument(this.tree);
    checkMarks(document.text, { file: this.options.file, line: this.start });
    this.closed.push({ document, line: this.start });
  }

  private untagged(word: string): KugiriError {
    const advice = 'Write each word as (TAG word), and check for unbalanced brackets: a ")" may be missing.';
    return this.fault("bad-tree", `the word ${excerpt(word)} is not alone under a tag. ${advice}`);
  }

  private unclosed(): KugiriError {
    const missing = `${this.open.length} closing bracket${this.open.length === 1 ? "" : "s"}`;
    const advice = "A bracket inside a word is written -LRB- or -RRB-.";
    return this.fault("unbalanced-brackets", `unbalanced brackets: this tree lacks ${missing}. ${advice}`, this.start);
  }

  private fault(code: string, reason: string, line = this.line): KugiriError {
    return new KugiriError(code, reason, { file: this.options.file, line });
  }

  private skip(error: unknown): void {
    if (!(error instanceof KugiriError) || !this.options.onInvalid) throw error;
    this.options.onInvalid(error);
    this.open = [];
    this.closed = [];
    this.skipping = true;
  }
}
