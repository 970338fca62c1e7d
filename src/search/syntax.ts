/** Reads a pattern in the language of Grew-match (https://grew.fr/doc/request/). */
import { excerpt, KugiriError } from "../document/errors.js";
import { checkMarks } from "../tokenizer/units/mark-limit.js";
import { figure, MAX_CHARACTERS, MAX_NODES } from "./limits.js";
import type { Block, NodeField, Pattern } from "./pattern.js";
import { Scanner } from "./scanner.js";
import { readArrow, readField, readFieldTest, readValues } from "./value-syntax.js";

const NAME = /[\p{L}_][\p{L}\p{M}\p{N}_]*/uy;
const NODE_FIELD = /[\p{L}_][\p{L}\p{M}\p{N}_]*\.[\p{L}_]/uy;

/** How a part of Grew's language begins, its name, and what to do instead. */
type Unsupported = [start: RegExp, name: string, advice: string];

const ITEMS: Unsupported[] = [
  [/with\b/y, '"with"', "Put its clauses in the pattern, or use * for an end of an edge."],
  [/global\b/y, '"global"', "Only pattern and without are supported."],
  [/(?:rule|commands|package|strat)\b/y, "rewriting rules", "Only pattern and without are supported."],
];
const CLAUSES: Unsupported[] = [
  [/\w+\s*:/y, "named edges", "Leave the name out. An edge's label is the deprel of its dependent."],
  [/(?:length|delta)\s*\(/y, "distances (length and delta)", "Use < or << for word order."],
  [/(?:meta|global)\./y, "tests of metadata", "Only words and edges can be tested."],
  [/!\s*\w+\./y, "!NODE.FIELD", "Write NODE [!FIELD]."],
];
const RELATIONS: Unsupported[] = [
  [/></y, "crossing edges (><)", "Use << between their words."],
  [/<>/y, "disjoint edges (<>)", "Two nodes are always different words."],
  [/>/y, "> and >>", "Swap the nodes, and write < or <<."],
];

/** A block, with the place of each node that it names in `NODE.FIELD`. That alone declares no node. */
interface Draft extends Block {
  references: { node: string; offset: number }[];
}

export function readPattern(source: string): Pattern {
  if (source.length > MAX_CHARACTERS) {
    const reason = `The pattern has more than ${figure(MAX_CHARACTERS)} characters, the limit. Split it.`;
    throw new KugiriError("search-limit", reason);
  }
  checkMarks(source);
  const scanner = new Scanner(source);
  const main: Draft = { nodes: [], constraints: [], references: [] };
  const withouts: Draft[] = [];
  do {
    refuse(scanner, ITEMS);
    const keyword = scanner.expect(/(?:pattern|without)\b/y, '"pattern { … }" or "without { … }"');
    const draft = keyword === "pattern" ? main : { nodes: [], constraints: [], references: [] };
    readBlock(scanner, draft);
    if (draft !== main) withouts.push(draft);
  } while (!scanner.done);

  for (const { nodes, references } of [main, ...withouts]) {
    const stray = references.find(({ node }) => !nodes.includes(node) && !main.nodes.includes(node));
    if (!stray) continue;
    const reason = `No node is named ${stray.node}. Declare it, as in ${stray.node} []. Lexicons are not supported.`;
    throw scanner.wrong(reason, stray.offset);
  }
  return { nodes: main.nodes, constraints: main.constraints, withouts };
}

function refuse(scanner: Scanner, parts: Unsupported[]): void {
  for (const [start, name, advice] of parts) if (scanner.peek(start)) throw scanner.unsupported(name, advice);
}

function readBlock(scanner: Scanner, draft: Draft): void {
  scanner.expect("{");
  while (!scanner.take("}")) {
    if (scanner.take(";")) continue;
    if (scanner.done || scanner.peek(/(?:pattern|without)\s*\{/y)) throw scanner.unexpected('"}"');
    refuse(scanner, CLAUSES);
    if (scanner.peek(NODE_FIELD)) readComparison(scanner, draft);
    else readClause(scanner, draft);
    if (!scanner.onNewLine && !scanner.peek(/[;}]/y)) throw scanner.unexpected('";" or "}"');
  }
}

function readClause(scanner: Scanner, draft: Draft): void {
  const node = scanner.take("*") ? undefined : readNode(scanner, draft);
  const test = readArrow(scanner);
  if (test) {
    const dependent = node !== undefined && scanner.take("*") ? undefined : readNode(scanner, draft);
    draft.constraints.push({ kind: "edge", head: node, dependent, test });
  } else if (node === undefined) {
    throw scanner.unexpected('"->" or "-[…]->"');
  } else if (scanner.take("[")) {
    readTests(scanner, draft, node);
  } else {
    refuse(scanner, RELATIONS);
    const sign = scanner.expect(/<<?/y, '"[…]", "->", "-[…]->", "<" or "<<"');
    draft.constraints.push({ kind: "order", before: node, after: readNode(scanner, draft), adjacent: sign === "<" });
  }
}

/** Grew's names are in ASCII. Any other is most likely meant as the word itself, and would match every word. */
function readName(scanner: Scanner): string {
  const { offset } = scanner;
  const name = scanner.expect(NAME, "a node's name, such as V,");
  if (/^\w+$/.test(name)) return name;
  const reason = "A node's name has only ASCII letters, digits and _, and says nothing of its word.";
  throw scanner.wrong(`${reason} To find this word, write X [lemma=${excerpt(name)}] and use X here.`, offset);
}

function readNode(scanner: Scanner, { nodes }: Draft): string {
  const { offset } = scanner;
  const name = readName(scanner);
  if (scanner.peek("$")) throw scanner.unsupported("non-injective nodes ($)", "Two nodes are always different words.");
  if (!nodes.includes(name)) nodes.push(name);
  if (nodes.length <= MAX_NODES) return name;
  throw scanner.marked("search-limit", `The pattern has more than ${MAX_NODES} nodes, the limit.`, offset);
}

function readTests(scanner: Scanner, draft: Draft, node: string): void {
  while (!scanner.take("]")) {
    draft.constraints.push({ kind: "field", node, ...readFieldTest(scanner) });
    if (!scanner.peek("]")) scanner.expect(",", '"," or "]"');
  }
  if (scanner.peek("|")) {
    throw scanner.unsupported(
      "a disjunction of nodes ([…]|[…])",
      "List values, as in upos=NOUN|PROPN, or search twice.",
    );
  }
}

function readComparison(scanner: Scanner, draft: Draft): void {
  const left = readNodeField(scanner, draft);
  if (scanner.peek(/<(?!>)|>/y)) throw scanner.unsupported("comparisons of numbers", "Use = or <>.");
  const equal = scanner.expect(/=|<>/y, '"=" or "<>"') === "=";
  if (scanner.peek(NODE_FIELD)) {
    draft.constraints.push({ kind: "comparison", left, right: readNodeField(scanner, draft), equal });
  } else {
    draft.constraints.push({ kind: "field", ...left, test: readValues(scanner, equal) });
  }
}

function readNodeField(scanner: Scanner, { references }: Pick<Draft, "references">): NodeField {
  const { offset } = scanner;
  const node = readName(scanner);
  references.push({ node, offset });
  scanner.expect(".", "a field, as in V.lemma,");
  return { node, field: readField(scanner) };
}

/**
 * `O.lemma`, or several with commas between them, for a frequency table. Each node must be among `nodes`,
 * but for that of `meta.NAME`, which is a field of the record.
 */
export function readKeys(source: string, nodes: string[]): NodeField[] {
  const scanner = new Scanner(source, "count");
  const keys: NodeField[] = [];
  do {
    const { offset } = scanner;
    const meta = nodes.includes("meta") ? undefined : scanner.take(/meta\.[^,]+/y);
    if (meta) {
      keys.push({ node: "meta", field: meta.slice("meta.".length).trim() });
      continue;
    }
    const key = readNodeField(scanner, { references: [] });
    if (!nodes.includes(key.node)) {
      throw scanner.wrong(`The pattern matches no node ${key.node}. It has: ${nodes.join(", ") || "none"}.`, offset);
    }
    keys.push(key);
  } while (scanner.take(","));
  if (!scanner.done) throw scanner.unexpected('","');
  return keys;
}
