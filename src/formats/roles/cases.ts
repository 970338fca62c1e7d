/** A text with its predicates' surface cases, as one JSON object. Its offsets count code points. */
import { z } from "zod";
import { codePointOffsets } from "../../document/code-points.js";
import type { Argument, Document, Predicate, Span } from "../../document/document.js";
import { KugiriError } from "../../document/errors.js";
import { toHiragana } from "../../script/kana.js";

const span = { start: z.int().min(0), end: z.int().min(0) };
const argumentSchema = z.object({
  case: z.string().min(1),
  /** Its head, without particles. */
  ...span,
  kind: z.enum(["overt", "dep", "zero"]).optional(),
  phrase_start: z.int().min(0).optional(),
});
const predicateSchema = z.object({
  ...span,
  type: z.string().default("verb"),
  args: z.array(argumentSchema),
  labelled: z.array(z.string()).optional(),
});
const lineSchema = z.object({
  text: z.string(),
  predicates: z.array(predicateSchema),
  fragment: z.boolean().optional(),
});

export interface GoldArgument extends Argument {
  case: string;
  head: Span;
  /** Marked by its particle; a topic or the noun of a relative clause; or elsewhere in the sentence. */
  kind?: "overt" | "dep" | "zero";
}

export interface GoldPredicate extends Predicate {
  /** Only `verb` and `adjective` are scored. */
  type: string;
  args: GoldArgument[];
  /** The cases that are known to be filled or empty. Without it, all are. */
  labelled?: string[];
}

const WITH_KANJI: Record<string, string> = {
  たいして: "対して",
  かんして: "関して",
  もとづいて: "基づいて",
  つうじて: "通じて",
};

/** As a text would write it: ニタイシテ gives に対して, and ガ２ gives が2. */
function caseName(label: string): string {
  return toHiragana(label.normalize("NFKC")).replace(
    /たいして|かんして|もとづいて|つうじて/,
    (kana) => WITH_KANJI[kana],
  );
}

/** Whether a file that begins with this line holds cases, and not one predicate a line. */
export function holdsCases(firstLine: string): boolean {
  return /^\s*\{/.test(firstLine) && /[{,]\s*"predicates"\s*:/.test(firstLine) && !/"sentences?"\s*:/.test(firstLine);
}

/** A document of one sentence with no words. `fragment` marks what stood in brackets in a longer sentence. */
export function fromCasesLine(line: string): { document: Document; fragment: boolean } {
  let read: z.infer<typeof lineSchema>;
  try {
    read = lineSchema.parse(JSON.parse(line));
  } catch (error) {
    const reason = error instanceof z.ZodError ? z.prettifyError(error) : "It is not valid JSON.";
    throw new KugiriError("json-shape", `this line is not a text with predicates and their cases. ${reason}`);
  }
  const { text, fragment = false } = read;
  const offsets = codePointOffsets(text);
  function inText(start: number, end: number): Span {
    if (start < end && end < offsets.length) return { start: offsets[start], end: offsets[end] };
    const reason = `the span from ${start} to ${end} is empty or outside the text, which has ${offsets.length - 1} code points.`;
    throw new KugiriError("roles-span", reason);
  }
  const predicates = read.predicates.map(({ start, end, type, args, labelled }): GoldPredicate => {
    const found = args.map(({ case: label, start, end, kind, phrase_start = start }) => {
      return { role: "", case: caseName(label), ...inText(phrase_start, end), head: inText(start, end), kind };
    });
    return { ...inText(start, end), frame: "", type, args: found, labelled: labelled?.map(caseName) };
  });
  return { document: { text, sentences: [{ start: 0, end: text.length, words: [], predicates }] }, fragment };
}
