/** Looks a surface form up: every lexeme of UniDic that can be written so, with its lemma and reading. */

import { listStarts, openSections } from "../../../lexicon/sections.js";
import { NO_NODE, ROOT } from "../../../lexicon/trie.js";
import { COST_OFFSET, type Lexicon } from "../lexicon/lexicon.js";
import type { Analysis } from "./analysis.js";
import { hashOf } from "./hashes.js";
import { decodeKana } from "./kana-bytes.js";
import { kanaReading } from "./spelling.js";
import { parseTag, type Tag } from "./tags.js";

/** What the words that conjugate alike share. The lemma is the stem less `lemmaCut` characters, then `lemmaEnding`. */
export type Paradigm = [xpos: string, sound: string, lemmaCut: number, lemmaEnding: string, endings: Ending[]];
export type Ending = [text: string, reading: string, inflection: string, connection: number, cost: number];

const TEXT = 0;
const READING = 1;
const INFLECTION = 2;
const CONNECTION = 3;
const COST = 4;

/** Each node of the lexicon's trie has records: a paradigm, a cost, and a text. */
export interface LexemeArrays {
  recordCounts: Uint8Array;
  recordParadigms: Uint16Array;
  recordCosts: Uint8Array;
  textLengths: Uint8Array;
  /** The stem's reading unless it is in kana; then `SEPARATOR` and the normal form, unless that is the lemma. */
  texts: Uint8Array;
  /** Where the records and the texts of every `BLOCK`th node start. */
  blockRecords: Uint32Array;
  blockTexts: Uint32Array;
  /** Each paradigm as JSON, parsed when it is first met. */
  paradigmLengths: Uint16Array;
  paradigms: Uint8Array;
}

export const BLOCK = 16;
export const SEPARATOR = "゠";

interface OpenParadigm {
  tag: Tag;
  sound: string;
  voiced: boolean;
  kind: number;
  lemmaCut: number;
  lemmaEnding: string;
  endings: Ending[];
  /** The `sketch` of each ending's text. */
  sketches: number[];
}

/** A number that tells nearly all endings apart, and is quicker to compare than they are. */
function sketch(ending: string): number {
  return ending === "" ? 0 : (ending.length << 16) | ending.charCodeAt(0);
}

function openParadigm(json: string): OpenParadigm {
  const [xpos, sound, lemmaCut, lemmaEnding, endings]: Paradigm = JSON.parse(json);
  const sketches: number[] = [];
  for (const ending of endings) sketches.push(sketch(ending[TEXT]));
  return {
    tag: parseTag(xpos),
    sound,
    voiced: sound.includes("濁"),
    kind: hashOf(sound, xpos),
    lemmaCut,
    lemmaEnding,
    endings,
    sketches,
  };
}

/** The analyses of a form in NFKC. They are new objects, which the caller may change. */
export type Lookup = (surface: string) => Analysis[];

/** Opens what `packLexemes` wrote for this lexicon. It is searched in place. */
export function openLexemes(bytes: Uint8Array, lexicon: Lexicon): Lookup {
  const { arrays } = openSections<unknown, LexemeArrays>(bytes);
  const { recordCounts, recordParadigms, recordCosts, textLengths, texts } = arrays;
  const paradigmStarts = listStarts(arrays.paradigmLengths, 0);
  const paradigms = new Array<OpenParadigm | undefined>(arrays.paradigmLengths.length);
  const inEndings = new Set(lexicon.endingCodes);
  const decoder = new TextDecoder();

  function paradigmAt(id: number): OpenParadigm {
    paradigms[id] ??= openParadigm(decoder.decode(arrays.paradigms.slice(paradigmStarts[id], paradigmStarts[id + 1])));
    return paradigms[id] as OpenParadigm;
  }

  function addAnalyses(found: Analysis[], node: number, stem: string, rest: string): void {
    const wanted = sketch(rest);
    const block = (node / BLOCK) | 0;
    let first = arrays.blockRecords[block];
    for (let before = block * BLOCK; before < node; before++) first += recordCounts[before];
    let textEnd = arrays.blockTexts[block];
    for (let record = arrays.blockRecords[block]; record < first + recordCounts[node]; record++) {
      textEnd += textLengths[record];
      if (record < first) continue;
      const paradigm = paradigmAt(recordParadigms[record]);
      let text: string | undefined;
      for (let index = 0; index < paradigm.sketches.length; index++) {
        if (paradigm.sketches[index] !== wanted) continue;
        const ending = paradigm.endings[index];
        if (ending[TEXT] !== rest) continue;
        text ??= decodeKana(texts, textEnd - textLengths[record], textEnd);
        found.push(analysisOf(stem, text, paradigm, ending, recordCosts[record] - COST_OFFSET));
      }
    }
  }

  return (surface) => {
    const found: Analysis[] = [];
    let node = ROOT;
    for (let length = 1; length <= surface.length; length++) {
      node = lexicon.trie.child(node, surface.charCodeAt(length - 1));
      if (node === NO_NODE) break;
      if (length < surface.length && !inEndings.has(surface.charCodeAt(length))) continue;
      if (!hasEnding(lexicon, node, surface.length - length)) continue;
      addAnalyses(found, node, surface.slice(0, length), surface.slice(length));
    }
    return found;
  };
}

/** Whether the stem at `node` takes an ending of that length. The lexicon tells it much sooner than the records do. */
function hasEnding(
  { firstEntry, entryParadigms, firstEnding, endingLengths }: Lexicon,
  node: number,
  length: number,
): boolean {
  for (let entry = firstEntry[node]; entry < firstEntry[node + 1]; entry++) {
    const paradigm = entryParadigms[entry];
    for (let ending = firstEnding[paradigm]; ending < firstEnding[paradigm + 1]; ending++) {
      if (endingLengths[ending] === length) return true;
    }
  }
  return false;
}

function analysisOf(stem: string, text: string, paradigm: OpenParadigm, ending: Ending, stemCost: number): Analysis {
  const { tag, sound, voiced, kind, lemmaCut, lemmaEnding } = paradigm;
  const separator = text.indexOf(SEPARATOR);
  const stemReading = separator < 0 ? text : text.slice(0, separator);
  const lemma = stem.slice(0, stem.length - lemmaCut) + lemmaEnding;
  const norm = separator < 0 ? lemma : text.slice(separator + 1);
  return {
    reading: stemReading + ending[READING] || kanaReading(stem + ending[TEXT]),
    description: undefined,
    lemma,
    norm,
    inflection: ending[INFLECTION] || undefined,
    cost: stemCost + ending[COST],
    connection: ending[CONNECTION],
    voiced,
    id: hashOf(lemma, " ", norm, " ", stemReading, sound),
    kind,
    trained: false,
    tag,
    sound,
  };
}
