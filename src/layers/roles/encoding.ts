/** The network's input for one predicate, the same in training and in parsing. */
import { isUnspaced, runningText } from "../../document/running-text.js";
import type { WordRange } from "../../document/word-ranges.js";
import type { Backbone, EncoderInput } from "../../encoders/backbone.js";
import { hashText } from "../../encoders/hash.js";
import { isTransformer } from "../../encoders/transformer-backbone.js";
import { memoize } from "../../memory/memoize.js";
import { listUnits, type Unit, unitsOfList } from "../../tokenizer/units/unit.js";
import type { WordVectors } from "./word-vectors.js";

/**
 * What becomes of a word of several token ids. `pool` takes the mean of all their states. The others (Sowa and
 * Takeuchi) keep its first id, and `Only_UniID` also leaves its examples out of training.
 */
export const TREATMENTS = ["pool", "Full_HeadID", "Only_UniID"] as const;
export type Treatment = (typeof TREATMENTS)[number];

/** Words, and which of them are the predicate. */
export interface Question {
  forms: string[];
  predicate: WordRange;
}

export interface Encoded extends EncoderInput {
  /** Whether every word has just one id. */
  single: boolean;
  /** The inputs of the `roles` graph. */
  fields: Record<"first" | "last" | "places" | "cues" | "vectors", Int32Array>;
}

export interface Encoding {
  treatment: Treatment;
  vectors?: WordVectors;
  /** Groups of case markers. The words before the markers of a group are summed into one vector. */
  cases: string[][];
}

export const CUE_ROWS = 16384;
/** Only this much of a word is read, in UTF-16 units. */
const LONGEST_WORD = 64;
const MAX_MEMOIZED_WORDS = 15_000;

/** Before the words' vectors come those of the predicate, of its characters, and of each case. */
export const leadingVectors = (cases: string[][]): number => 2 + cases.length;

/** A unit, and what a transformer reads of it. */
interface WordUnit extends Unit {
  tokens: unknown;
}

/** What is read of a word, wherever it stands. */
interface KnownWord {
  form: string;
  /** Its place among the case markers in their sorted order, or -1. */
  marker: number;
  vector?: Int32Array;
  /** Its units alone, and after a space. */
  units: [WordUnit[]?, WordUnit[]?];
}

/** Each word is cut into units by itself, so that no token crosses into the next. */
export function questionEncoder(
  backbone: Backbone,
  { treatment, vectors, cases }: Encoding,
): (question: Question) => Promise<Encoded> {
  const markers = [...new Set(cases.flat())].sort();
  const wordOf = memoize((given): KnownWord => {
    const form = given.trim().slice(0, LONGEST_WORD).toWellFormed() || "_";
    return { form, marker: markers.indexOf(form), vector: vectors?.ofWords([form.trim()]), units: [] };
  }, MAX_MEMOIZED_WORDS);
  const predicateOf = memoize(
    (name) => ({ cues: spellingCues(name), vector: vectors?.ofWords([name]), characters: vectors?.ofCharacters(name) }),
    MAX_MEMOIZED_WORDS,
  );
  const markerCues = markers.map((marker) => cueRow(`case ${marker}`));

  /** Hashes of the case markers before the predicate: of all together, and of each. */
  function caseCues(words: KnownWord[], predicate: WordRange): number[] {
    const found: number[] = [];
    for (let index = 0; index < predicate.first; index++) {
      const { marker } = words[index];
      if (marker >= 0 && !found.includes(marker)) found.push(marker);
    }
    found.sort((a, b) => a - b);
    return [cueRow(`all ${found.map((marker) => markers[marker])}`), ...found.map((marker) => markerCues[marker])];
  }

  /** The rows of `leadingVectors`, and then one for each word. */
  function vectorRows(words: KnownWord[], predicate: WordRange, own: ReturnType<typeof predicateOf>): Int32Array {
    if (!vectors) return new Int32Array();
    const { width } = vectors;
    const leading = leadingVectors(cases);
    const rows = new Int32Array((leading + words.length) * width);
    rows.set(own.vector as Int32Array);
    rows.set(own.characters as Int32Array, width);
    for (let group = 0; group < cases.length; group++) {
      const marked: KnownWord[] = [];
      for (let index = 1; index < predicate.first; index++) {
        if (words[index].marker >= 0 && cases[group].includes(words[index].form)) marked.push(words[index - 1]);
      }
      if (!marked.length) continue;
      const sum = marked.length === 1 ? marked[0].vector : vectors.ofWords(marked.map(({ form }) => form));
      rows.set(sum as Int32Array, (2 + group) * width);
    }
    for (let index = 0; index < words.length; index++) {
      rows.set(words[index].vector as Int32Array, (leading + index) * width);
    }
    return rows;
  }

  return async ({ forms: given, predicate }) => {
    const words = given.map((form) => wordOf(form));
    const forms = words.map(({ form }) => form);
    const { text, spans } = runningText(forms);
    const lead = backbone.kind === "transformer" && !isUnspaced(forms) ? " " : "";
    const name = forms.slice(predicate.first, predicate.last + 1).join("");
    const own = predicateOf(name.slice(0, LONGEST_WORD));
    const fields = {
      first: new Int32Array(forms.length),
      last: new Int32Array(forms.length),
      places: new Int32Array(forms.length),
      cues: new Int32Array(own.cues.concat(caseCues(words, predicate))),
      vectors: vectorRows(words, predicate, own),
    };

    let units: WordUnit[] = [];
    let single = true;
    for (let index = 0; index < forms.length; index++) {
      words[index].units[lead.length] ??= await unitsOf(backbone, lead + forms[index]);
      const cut = words[index].units[lead.length] as WordUnit[];
      const offset = spans[index].start - lead.length;
      const spaced = index > 0 && spans[index].start > spans[index - 1].end;
      single &&= cut.length === 1;
      fields.first[index] = units.length;
      for (let place = 0; place < cut.length && (!place || treatment === "pool"); place++) {
        const unit = { ...cut[place] };
        unit.start += offset;
        unit.end += offset;
        if (!place) unit.spaced = spaced;
        units.push(unit);
      }
      fields.last[index] = units.length - 1;
      fields.places[index] = Number(index >= predicate.first) + Number(index > predicate.last);
    }

    if (isTransformer(backbone)) {
      // The predicate is read first as well, so that a causal model has seen it when it comes to the other words.
      const separator = { ...units[0], tokens: [backbone.special.separator] };
      const prefix = [...units.slice(fields.first[predicate.first], fields.last[predicate.last] + 1), separator];
      units = prefix.concat(units);
      for (const edge of ["first", "last"] as const) fields[edge] = fields[edge].map((unit) => unit + prefix.length);
    }
    const tokens = units.map((unit) => unit.tokens);
    return { text, units: unitsOfList(units, tokens), single, fields };
  };
}

/** For a transformer, one unit for each id, without the lone space mark that SentencePiece puts before a text. */
async function unitsOf(backbone: Backbone, word: string): Promise<WordUnit[]> {
  const cut = await backbone.cut(word);
  const whole = listUnits(cut).map((unit, index) => ({ ...unit, tokens: cut.tokens?.[index] }));
  if (!isTransformer(backbone)) return whole;
  const units = whole.flatMap((unit) => (unit.tokens as number[]).map((id) => ({ ...unit, tokens: [id] })));
  const marked = units.length > 1 && (await backbone.tokenizer.decode(units[0].tokens)).trim() === "";
  return marked ? units.slice(1) : units;
}

const cueRow = (cue: string): number => (hashText(cue) >>> 0) % CUE_ROWS;

/** Hashes of a predicate's beginning, ending and characters. */
function spellingCues(name: string): number[] {
  const lower = name.normalize("NFKC").toLowerCase();
  return [`<${lower.slice(0, 1)}`, `<${lower.slice(0, 4)}`, `>${lower.slice(-2)}`, ...lower.slice(0, 8)].map(cueRow);
}
