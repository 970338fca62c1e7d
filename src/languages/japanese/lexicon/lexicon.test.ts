import fc from "fast-check";
import { expect, test } from "vitest";
import { smallUnidic } from "../../../../test/small-unidic.js";
import { characters } from "../../../tokenizer/units/characters.js";
import { readDump, xposOf } from "./dump.js";
import { LEXICON_COLUMNS, lexiconFeatures } from "./features.js";
import { END, ENDING, Lattice, PATH_COST, START, WORD_FIELDS } from "./lattice.js";
import { COST_STEP, openLexicon } from "./lexicon.js";
import { packLexicon } from "./pack.js";
import { SCRIPTS } from "./scripts.js";

const dump = smallUnidic((following, preceding) => COST_STEP * (((following * 7 + preceding * 11) % 13) - 6));
const { words, connections } = readDump(dump);
const lexicon = openLexicon(packLexicon(dump));
const texts = fc.array(fc.constantFrom(...words.map(({ surface }) => surface)), { minLength: 1, maxLength: 4 });

function cut(text) {
  const ids = lexiconFeatures(lexicon).ids(characters(text));
  const endsWord = (index) => (ids[index * LEXICON_COLUMNS] & 2) !== 0;
  return characters(text).keys.reduce((all, key, index) => all + key + (endsWord(index) ? "|" : ""), "");
}

test("the same lines give the same bytes, which open at any offset", () => {
  const bytes = packLexicon(dump);
  expect(packLexicon(dump)).toEqual(bytes);
  const shifted = Uint8Array.of(0, ...bytes).subarray(1);
  expect(openLexicon(shifted).entryCosts).toEqual(lexicon.entryCosts);
});

test("a new word takes the forms of a listed word of its class", () => {
  const model = ["サボる", "サボっ"].map((form) =>
    ["word", 4, 5000, "動詞-一般", form, "五段-ラ行", "", "サボる", "混", "サボる", "", "", "", "", ""].join("\t"),
  );
  const added = ["new\tバズる\t動詞-一般-五段-ラ行", "new\tスマホ\t名詞-普通名詞-一般"];
  const made = readDump([dump, ...model, ...added].join("\n")).words.slice(words.length + model.length);
  expect(made.map((word) => [word.surface, word.lemma, word.reading, xposOf(word)].join(" "))).toEqual([
    "バズる バズる バズル 動詞-一般-五段-ラ行",
    "バズっ バズる バズッ 動詞-一般-五段-ラ行",
    "スマホ スマホ スマホ 名詞-普通名詞-一般",
  ]);
});

test("the lattice holds every conjugated form with its tag", () => {
  const lattice = new Lattice(lexicon);
  for (const word of words) {
    const units = characters(word.surface);
    lattice.search(units);
    const tags = [];
    for (let at = WORD_FIELDS; at < lattice.wordsEnd; at += WORD_FIELDS) {
      const whole = lattice.words[at + START] === 0 && lattice.words[at + END] === units.length;
      if (whole) tags.push(lexicon.tags[lexicon.endingTags[lattice.words[at + ENDING]]]);
    }
    expect(tags, word.surface).toContain(xposOf(word));
  }
});

function cheapestByBruteForce(text, preceding) {
  if (!text) return connections[0][preceding] / COST_STEP;
  const starting = words.filter(({ surface }) => text.startsWith(surface));
  const costs = starting.map(({ surface, connection, cost }) => {
    const own = connections[connection][preceding] / COST_STEP + Math.round(cost / COST_STEP);
    return own + cheapestByBruteForce(text.slice(surface.length), connection);
  });
  return Math.min(...costs);
}

test("the best path costs what brute force finds", () => {
  const lattice = new Lattice(lexicon);
  const property = fc.property(texts, (parts) => {
    fc.pre(!/[ァ-ー]/.test(parts.join("")));
    const last = lattice.search(characters(parts.join("")));
    const edge = connections[0][lexicon.endingClasses[lattice.words[last + ENDING]]] / COST_STEP;
    expect(lattice.words[last + PATH_COST] + edge).toBe(cheapestByBruteForce(parts.join(""), 0));
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  ["東京の会社", "東京|の|会社|"],
  ["東 京", "東|京|"],
  ["𠮷のiPhone15とスマホ", "𠮷|の|iPhone|15|と|スマホ|"],
  ["New York", "New|York|"],
])("%s is cut as %s", (text, expected) => expect(cut(text)).toBe(expected));

test("ids stay in their ranges on any text, and do not depend on earlier calls", () => {
  const features = lexiconFeatures(lexicon);
  const property = fc.property(texts, fc.fullUnicodeString({ maxLength: 2000 }), (parts, noise) => {
    const units = characters(parts.join("") + noise);
    const ids = features.ids(units);
    expect(ids.every((id, index) => id >= 0 && id < features.rows[index % LEXICON_COLUMNS])).toBe(true);
    expect(ids).toEqual(lexiconFeatures(lexicon).ids(units));
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
  expect(features.ids([])).toHaveLength(0);
});

test("the ids that trained networks read do not change", () => {
  expect(lexicon.tags.slice(0, SCRIPTS.length)).toEqual([
    "digits",
    "letters",
    "katakana",
    "hiragana",
    "kanji",
    "symbol",
  ]);
  expect(lexiconFeatures(lexicon).ids(characters("もももものるないアプリ2")).join(" ")).toMatchInlineSnapshot(
    `"25 1 176 0 0 26 1 176 21 0 25 1 176 0 21 26 1 176 0 0 101 4 176 0 0 102 4 176 0 0 125 3 183 0 0 126 3 183 0 0 25 1 192 0 0 24 1 192 0 0 26 1 192 0 0 3 1 80 0 0"`,
  );
});
