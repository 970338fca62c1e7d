import { KugiriError } from "../../document/errors.js";
import { checkMarks } from "../units/mark-limit.js";
import { characterUnits, type UnitKind } from "../units/units.js";
import { FALLBACK_BYTES } from "./byte-level.js";
import { checkScripts } from "./scripts.js";
import { isolate, literal } from "./split-pattern.js";
import { addedToken, type Stage, type TokenizerFiles } from "./tokenizer-json.js";
import { unitText } from "./train-text.js";
import { fitUnigram } from "./unigram.js";

export interface TrainTokenizerOptions {
  /** The most tokens, special ones and the 256 bytes included. The default is 16,000. */
  size?: number;
  /** The most units in a piece, for names from `SCRIPTS` and for `other`. Those not given keep their defaults. */
  widths?: Record<string, number>;
  /** What pieces are built from. The default is characters. */
  units?: UnitKind;
}

const DEFAULT_WIDTHS = { han: 1, hiragana: 1, katakana: 4, thai: 1, digit: 1, punctuation: 1, other: 12 };
/** Keeps the products in `expectedCounts` within the range of a double. */
const GREATEST_WIDTH = 24;
const SPECIAL = { pad: "<pad>", unk: "<unk>", bos: "<s>", eos: "</s>", sep: "<sep>", mask: "<mask>" };
const RESERVED = [...Object.values(SPECIAL), ...FALLBACK_BYTES];

/**
 * Trains a Unigram tokenizer on lines of raw text. A piece stays within one script and its width, and may begin with
 * a space; a symbol stands alone. An unseen character is spelt in bytes that point to it alone.
 * The same text and options give the same tokenizer.
 */
export function trainTokenizer(texts: Iterable<string>, options: TrainTokenizerOptions = {}): TokenizerFiles {
  const { size = 16_000, units = characterUnits } = options;
  const widths: Record<string, number> = { ...DEFAULT_WIDTHS, ...options.widths };
  checkOptions(size, widths);
  const respellings = units.respellings?.() ?? new Map<string, string>();
  const lines = Array.from(texts, (line) => {
    checkMarks(line);
    const normal = line.toWellFormed().normalize("NFKC");
    return respellings.size ? normal.replace(/./gu, (one) => respellings.get(one) ?? one) : normal;
  });
  const kind = respellings.size ? characterUnits : units;
  const text = unitText(lines, kind, (script = "other") => widths[script] ?? widths.other);
  if (text.kinds === 0) throw new KugiriError("no-text", "there is no text to train a tokenizer on. Check the files.");

  // Characters come first, then units of several characters, then longer pieces; the commonest first in each.
  const uses = new Map([[" ", Infinity]]);
  const use = (token: string, count: number): void => {
    uses.set(token, (uses.get(token) ?? 0) + count);
  };
  const counts = new Float64Array(text.kinds);
  for (const [at, unit] of text.units.entries()) counts[unit] += text.weights[at];
  for (const [unit, spelling] of text.spellings.entries()) {
    for (const character of spelling) use(character, counts[unit]);
    if (!isCharacter(spelling) && counts[unit] > 1) use(spelling, counts[unit]);
  }
  const room = size - RESERVED.length;
  const basic = [...uses]
    .sort(([a, aCount], [b, bCount]) => Number(isCharacter(b)) - Number(isCharacter(a)) || bCount - aCount)
    .slice(0, room);

  const fitted = fitUnigram(text, room - basic.length);
  const floor = fitted.reduce((least, { logProbability }) => Math.min(least, logProbability), 0) - 1;
  const scores = new Map(basic.map(([token]) => [token, floor]));
  for (const { start, end, logProbability } of fitted) {
    const token = Array.from(text.units.subarray(start, end), (unit) => text.spellings[unit]).join("");
    if (end - start > 1 || scores.has(token)) scores.set(token, Math.max(logProbability, scores.get(token) ?? floor));
  }
  return assemble(scores, respellings);
}

function checkOptions(size: number, widths: Record<string, number>): void {
  if (!Number.isInteger(size) || size <= RESERVED.length) {
    const why = `special tokens and bytes take ${RESERVED.length}`;
    throw new KugiriError("invalid-option", `a size of ${size} will not do, as ${why}. Give a greater whole number.`);
  }
  checkScripts(Object.keys(widths), "other");
  for (const [script, width] of Object.entries(widths)) {
    if (Number.isInteger(width) && width >= 1 && width <= GREATEST_WIDTH) continue;
    throw new KugiriError("invalid-option", `the width of ${script} is ${width}. Give 1 to ${GREATEST_WIDTH}.`);
  }
}

const isCharacter = (token: string): boolean => [...token].length === 1;

function assemble(scores: Map<string, number>, respellings: Map<string, string>): TokenizerFiles {
  // Unigram gives a run of unknown characters one span, so each is cut off first. So is every "<", or text that
  // is spelt like a byte or a special token would become that token.
  const known = [...scores.keys()].filter((token) => isCharacter(token) && token !== "<").sort();
  const pieces = [...scores]
    .filter(([token]) => token === "<" || !token.includes("<"))
    .map(([token, score]): [string, number] => [token, Number(score.toFixed(4))])
    .sort((a, b) => b[1] - a[1]);
  const normalizers: Stage[] = [{ type: "NFKC" }];
  for (const [kana, content] of respellings) normalizers.push({ type: "Replace", pattern: { String: kana }, content });
  const roles = Object.entries(SPECIAL).map(([role, token]) => [`${role}_token`, token]);
  return {
    tokenizer: {
      version: "1.0",
      truncation: null,
      padding: null,
      added_tokens: Object.values(SPECIAL).map((token, id) => addedToken(id, token, true)),
      normalizer: { type: "Sequence", normalizers },
      pre_tokenizer: isolate(`[^${literal(known.join(""))}]`),
      post_processor: null,
      decoder: { type: "Sequence", decoders: [{ type: "ByteFallback" }, { type: "Fuse" }] },
      model: {
        type: "Unigram",
        unk_id: RESERVED.indexOf(SPECIAL.unk),
        vocab: RESERVED.map((token): [string, number] => [token, 0]).concat(pieces),
        byte_fallback: true,
      },
    },
    tokenizerConfig: { tokenizer_class: "PreTrainedTokenizerFast", ...Object.fromEntries(roles) },
  };
}
