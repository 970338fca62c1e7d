/** `re"…"`, on an engine whose time is linear in the length of the value. */
import { RE2JS, RE2JSException } from "re2js";
import { spelledOut } from "../document/spelled-out.js";
import { figure, MAX_INSTRUCTIONS, MAX_STEPS, MAX_WRITTEN_OUT, overLimit } from "./limits.js";
import type { Scanner } from "./scanner.js";

/** An escape, a class, or a sign whose meaning differs between the two spellings. */
const PARTS = /\\[pPx]\{[^}]*\}|\\.|\[\^?\]?(?:\\.|[^\]\\])*\]|[|(){}]/gs;
const GREW_OPERATORS = ["\\|", "\\(", "\\)"];

/**
 * Grew reads `\\` between quotation marks as one backslash. It writes `\(a\|b\)` for `(a|b)`, and its bare signs are plain
 * characters. An expression that uses none of those operators is kept.
 */
function inUsualSpelling(quoted: string): string {
  const source = quoted.replace(/\\([\\"])/g, "$1");
  if (!source.match(PARTS)?.some((part) => GREW_OPERATORS.includes(part))) return source;
  return source.replace(PARTS, (part) => {
    if (GREW_OPERATORS.includes(part)) return part[1];
    return part.length === 1 ? `\\${part}` : part;
  });
}

/** RE2 refuses repeats that multiply to more. */
const MAX_REPEATS = 1000;
/** The instructions of the expressions that each pattern has had so far. */
const compiled = new WeakMap<Scanner, number>();

/** An upper bound on the size of an expression, since compiling a huge one takes seconds. */
function writtenOut(source: string): number {
  let repeats = 1;
  for (const [, least, most] of source.matchAll(/\{(\d+),?(\d*)\}/g)) {
    repeats = Math.min(MAX_REPEATS, repeats * Math.max(1, Number(most || least)));
  }
  return source.length * repeats;
}

function tooLarge(scanner: Scanner, offset: number): Error {
  const reason = `The regular expressions need more than ${figure(MAX_INSTRUCTIONS)} instructions, the limit.`;
  return scanner.marked("search-limit", `${reason} Repeat less, or list the values as "a"|"b".`, offset);
}

/** A test of the whole of a value. `offset` is the expression's place in the pattern. */
export function regularExpression(source: string, scanner: Scanner, offset: number): (value: string) => boolean {
  if (writtenOut(source) > MAX_WRITTEN_OUT) {
    const reason = `This regular expression's length times its repeats is over ${figure(MAX_WRITTEN_OUT)}, the limit.`;
    throw scanner.marked("search-limit", `${reason} Write + or * for a large repeat.`, offset);
  }
  let expression: RE2JS;
  try {
    expression = RE2JS.compile(inUsualSpelling(source), RE2JS.DOTALL);
  } catch (error) {
    if (!(error instanceof RE2JSException)) throw error;
    const cause = spelledOut(error.message.replace("error parsing regexp: ", "").slice(0, 100));
    const advice = "Write [(] for a bracket itself. Back references and look-around are not supported.";
    throw scanner.wrong(`This regular expression is wrong (${cause}). ${advice}`, offset);
  }
  const size = expression.programSize();
  const total = size + (compiled.get(scanner) ?? 0);
  if (total > MAX_INSTRUCTIONS) throw tooLarge(scanner, offset);
  compiled.set(scanner, total);
  return (value) => {
    if (value.length * size <= MAX_STEPS) return expression.testExact(value);
    throw overLimit(MAX_STEPS, "steps", `A regular expression met a value of ${figure(value.length)} characters.`);
  };
}
