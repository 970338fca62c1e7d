/** One predicate as a JSON object, under the field names of NPCMJ-PT. Its word offsets include both ends. */
import type { Document, Predicate, Span, Word } from "../../document/document.js";
import { excerpt, KugiriError } from "../../document/errors.js";
import { SPACE_RUNS } from "../../document/white-space.js";
import { wordRanges } from "../../document/word-ranges.js";
import { checkMarks } from "../../tokenizer/units/mark-limit.js";
import { commentValue } from "../conllu/sentence.js";
import { copiedFields, stringify } from "../json.js";
import { type Part, sentenceId } from "../part.js";

type Fields = Record<string, unknown>;

export interface RolesOptions {
  /** Whether `frameID` and `args` must be there. Without it they are not read. */
  answers?: boolean;
}

/** A document of one sentence with one predicate. Its text is the `sentence` field as written. */
export function fromRolesLine(source: string, { answers = false }: RolesOptions = {}): Document {
  let value: unknown;
  try {
    value = JSON.parse(source);
  } catch {
    const fix = 'Write one object for each predicate, such as {"sentence": "…", "predicate": {…}}.';
    throw new KugiriError("json-syntax", `${excerpt(source)} is not valid JSON. ${fix}`);
  }
  if (!isObject(value)) throw new KugiriError("roles-field", `${excerpt(source)} is not a JSON object.`);
  const text = field(value.sentence, "sentence", "a string of words between spaces", isText);
  checkMarks(text);
  const words = Array.from(text.matchAll(/[^ \t\n\r]+/g), ({ 0: form, index: start }, index): Word => {
    return { id: index + 1, form, start, end: start + form.length, feats: {} };
  });
  const given = field(value.predicate, "predicate", "an object", isObject);
  const predicate: Predicate = { ...spanOf(given, "predicate", words), frame: "", args: [] };
  if (answers) {
    const isFrame = (frame: unknown): frame is string | number => typeof frame === "string" || isInteger(frame);
    predicate.frame = String(field(given.frameID, "predicate.frameID", "a whole number or a string", isFrame));
    predicate.args = field(value.args, "args", "a list", Array.isArray).map((item, index) => {
      const arg = field(item, `args[${index}]`, "an object", isObject);
      const role = field(arg.argrole, `args[${index}].argrole`, "a string", isText).trim();
      return { role: role.replace(/^ArgM-/, "ArgM_"), ...spanOf(arg, `args[${index}]`, words) };
    });
    checkApart(predicate, text);
  }
  const span = { start: words[0].start, end: words[words.length - 1].end };
  return { text, sentences: [{ ...span, words, predicates: [predicate] }] };
}

const isObject = (value: unknown): value is Fields => typeof value === "object" && !!value && !Array.isArray(value);
const isText = (value: unknown): value is string => typeof value === "string" && value.trim() !== "";
const isInteger = (value: unknown): value is number => Number.isInteger(value);

function field<Value>(value: unknown, name: string, wanted: string, fits: (value: unknown) => value is Value): Value {
  if (fits(value)) return value;
  const scalar = typeof value === "string" ? excerpt(value) : String(value ?? (value === null ? null : "missing"));
  const found = Array.isArray(value) ? "a list" : isObject(value) ? "an object" : scalar;
  throw new KugiriError("roles-field", `"${name}" is ${found}; it must be ${wanted}.`);
}

function spanOf(fields: Fields, owner: string, words: Word[]): Span {
  const [first, last] = ["word_start", "word_end"].map((name) => {
    const index = field(fields[name], `${owner}.${name}`, "a whole number", isInteger);
    if (index >= 0 && index < words.length) return index;
    const range = `its words count from 0 to ${words.length - 1}, and word_end is the last word of a span`;
    throw new KugiriError("roles-span", `"${owner}.${name}" is ${index}, outside the sentence: ${range}.`);
  });
  if (last < first) {
    throw new KugiriError("roles-span", `"${owner}.word_end" is ${last}, which is before its word_start, ${first}.`);
  }
  return { start: words[first].start, end: words[last].end };
}

function checkApart(predicate: Predicate, text: string): void {
  const spans = [predicate, ...predicate.args].map(({ start, end }, index) => {
    return { start, end, name: index ? `args[${index - 1}]` : "predicate" };
  });
  spans.sort((a, b) => a.start - b.start);
  const index = spans.findIndex(({ start }, index) => index > 0 && start < spans[index - 1].end);
  if (index < 0) return;
  const [a, b] = spans.slice(index - 1).map(({ name, start, end }) => `"${name}" (${excerpt(text.slice(start, end))})`);
  throw new KugiriError("roles-overlap", `${a} overlaps ${b}; a word belongs to one span at most.`);
}

export interface RolesContext {
  part?: Part;
  /** The `sentenceID` of a sentence that has none. Later sentences of the document add their number to it. */
  id?: string;
  /** The JSON object that the document was read from. Its other fields are copied as they were written. */
  source?: string;
}

/** The fields of a given predicate that a new answer replaces. */
const ANSWERS = ["frameName", "negated", "underNegation", "modality", "confidence"];

/** A line for each predicate. White space inside a word becomes `_`. */
export function toRoles(document: Document, context: RolesContext = {}): string {
  return Array.from(rolesPieces(document, context)).join("");
}

/** `toRoles` a line at a time. */
export function* rolesPieces({ sentences }: Document, { id, source = "{}", part }: RolesContext): Generator<string> {
  const given: Fields = JSON.parse(source);
  const earlier = isObject(given.predicate) && "word_start" in given.predicate ? given.predicate : undefined;
  const others = copiedFields(source, ["sentence", "predicate", "args"], () => earlier !== undefined);
  const kept = Object.fromEntries(Object.entries(earlier ?? {}).filter(([name]) => !ANSWERS.includes(name)));

  for (const [index, sentence] of sentences.entries()) {
    const forms = sentence.words.map(({ form }) => (/[ \t\n\r]/.test(form) ? form.replace(SPACE_RUNS, "_") : form));
    const rangeOf = wordRanges(sentence.words);
    const place = (span: Span): Fields => {
      const { first, last } = rangeOf(span);
      return { surface: forms.slice(first, last + 1).join(" "), word_start: first, word_end: last };
    };
    const sentenceID = commentValue(sentence, "sent_id") ?? sentenceId(id, index, part);
    for (const predicate of sentence.predicates ?? []) {
      const { frame, frameName, negated, underNegation, modality, confidence, args } = predicate;
      const frameID = /^(?:0|[1-9]\d{0,14})$/.test(frame) ? Number(frame) : frame;
      const written = {
        ...(!("sentenceID" in given) && { sentenceID }),
        sentence: forms.join(" "),
        predicate: { ...kept, ...place(predicate), frameID, frameName, negated, underNegation, modality, confidence },
        args: args.map((arg) => ({
          argrole: arg.role,
          name: arg.name,
          case: arg.case,
          ...place(arg),
          word_head: arg.head && rangeOf(arg.head).last,
        })),
      };
      yield `{${[...others, stringify(written).slice(1)].join(",")}\n`;
    }
  }
}
