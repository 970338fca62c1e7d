/** The network's input for one predicate, the same in training and in parsing. */
import { isUnspaced, runningText } from "../../document/running-text.js";
import type { WordRange } from "../../document/word-ranges.js";
import type { Piece } from "../../tokenizer/hub-tokenizer.js";
import type { Unit } from "../../tokenizer/units.js";
import type { Backbone } from "../backbone.js";
import { hashText } from "../hash.js";
import { isTransformer } from "../transformer-backbone.js";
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

export interface Encoded {
  text: string;
  units: Unit[];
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
const REMEMBERED_WORDS = 20_000;

/** Before the words' vectors come those of the predicate, of its characters, and of each case. */
export const leadingVectors = (cases: string[][]): number => 2 + cases.length;

/** Each word is cut into units by itself, so that no token crosses into the next. */
export function questionEncoder(
  backbone: Backbone,
  { treatment, vectors, cases }: Encoding,
): (question: Question) => Promise<Encoded> {
  const remembered = new Map<string, { units: Unit[]; vector?: Int32Array }>();

  async function readWord(written: string): Promise<{ units: Unit[]; vector?: Int32Array }> {
    const known = remembered.get(written);
    if (known) return known;
    if (remembered.size >= REMEMBERED_WORDS) remembered.clear();
    const word = { units: await unitsOf(backbone, written), vector: vectors?.ofWords([written.trim()]) };
    remembered.set(written, word);
    return word;
  }

  return async ({ forms: given, predicate }) => {
    const forms = given.map((form) => form.trim().slice(0, LONGEST_WORD).toWellFormed() || "_");
    const { text, spans } = runningText(forms);
    const lead = isTransformer(backbone) && !isUnspaced(forms) ? " " : "";
    const name = forms
      .slice(predicate.first, predicate.last + 1)
      .join("")
      .slice(0, LONGEST_WORD);
    const isMarker = (index: number): boolean =>
      index < predicate.first && cases.some((group) => group.includes(forms[index]));
    const markers = [...new Set(forms.filter((_, index) => isMarker(index)))].sort();
    const [width, leading] = [vectors?.width ?? 0, leadingVectors(cases)];
    const column = (): Int32Array => new Int32Array(forms.length);
    const fields = {
      first: column(),
      last: column(),
      places: column(),
      cues: cuesOf(name, markers),
      vectors: new Int32Array((leading + forms.length) * width),
    };
    if (vectors) {
      const marked = cases.map((group) =>
        forms.filter((_, index) => isMarker(index + 1) && group.includes(forms[index + 1])),
      );
      const rows = [
        vectors.ofWords([name]),
        vectors.ofCharacters(name),
        ...marked.map((each) => vectors.ofWords(each)),
      ];
      for (const [row, vector] of rows.entries()) fields.vectors.set(vector, row * width);
    }

    let units: Unit[] = [];
    let single = true;
    for (const [index, form] of forms.entries()) {
      const word = await readWord(lead + form);
      const offset = spans[index].start - lead.length;
      const spaced = index > 0 && spans[index].start > spans[index - 1].end;
      single &&= word.units.length === 1;
      fields.first[index] = units.length;
      for (const [place, unit] of word.units.entries()) {
        if (place && treatment !== "pool") break;
        units.push({
          ...unit,
          start: unit.start + offset,
          end: unit.end + offset,
          spaced: place ? unit.spaced : spaced,
        });
      }
      fields.last[index] = units.length - 1;
      fields.places[index] = Number(index >= predicate.first) + Number(index > predicate.last);
      if (word.vector) fields.vectors.set(word.vector, (leading + index) * width);
    }

    if (isTransformer(backbone)) {
      // The predicate is read first as well, so that a causal model has seen it when it comes to the other words.
      const separator: Piece = { ...units[0], ids: [backbone.special.separator] };
      const prefix = [...units.slice(fields.first[predicate.first], fields.last[predicate.last] + 1), separator];
      units = prefix.concat(units);
      for (const edge of ["first", "last"] as const) fields[edge] = fields[edge].map((unit) => unit + prefix.length);
    }
    return { text, units, single, fields };
  };
}

/** For a transformer, one unit for each id, without the lone space mark that SentencePiece puts before a text. */
async function unitsOf(backbone: Backbone, word: string): Promise<Unit[]> {
  if (!isTransformer(backbone)) return backbone.cut(word);
  const units = (await backbone.cut(word)).flatMap((piece) => piece.ids.map((id): Piece => ({ ...piece, ids: [id] })));
  const marked = units.length > 1 && (await backbone.tokenizer.decode(units[0].ids)).trim() === "";
  return marked ? units.slice(1) : units;
}

/** Hashes of a predicate's beginning, ending and characters, and of the case markers around it. */
function cuesOf(name: string, markers: string[]): Int32Array {
  const lower = name.normalize("NFKC").toLowerCase();
  const cues = [`<${lower.slice(0, 1)}`, `<${lower.slice(0, 4)}`, `>${lower.slice(-2)}`, ...lower.slice(0, 8)];
  cues.push(`all ${markers}`, ...markers.map((marker) => `case ${marker}`));
  return new Int32Array(cues.map((cue) => (hashText(cue) >>> 0) % CUE_ROWS));
}
