// Turns a corpus on stdin into JSON lines of a text and the readings or normal forms of some of its spans.
// The argument names the kind of corpus.
import { readFileSync } from "node:fs";
import { text as readAll } from "node:stream/consumers";
import { crc32 } from "node:zlib";

const length = (text) => [...text].length;

function span(text, index, form, value) {
  const start = length(text.slice(0, index));
  return { start, end: start + length(form), ...value };
}

const SENTENCE = /[^。\n]+。?/g;
const LONGEST_SWAPPED = 50;

/** Each line is a spelling, its reading (or = and its normal form), and examples. */
function readLabels(file) {
  const lines = readFileSync(new URL(file, import.meta.url), "utf8").split("\n");
  return lines
    .filter((line) => line && !line.startsWith("#"))
    .flatMap((line) => {
      const [form, label, ...examples] = line.split(" ");
      const value = label.startsWith("=") ? { norm: label.slice(1) } : { reading: label };
      const labelled = (text) => ({ text, words: [span(text, text.lastIndexOf(form), form, value)] });
      return examples.map((example) => ({ form, example, labelled }));
    });
}

const KINDS = {
  // It reads nothing on stdin.
  everyday: () => readLabels("./everyday-readings.txt").map(({ example, labelled }) => labelled(example)),

  // Raw text, in which the labelled sentences are found by their checksums.
  drawn(input) {
    const labels = readLabels("./drawn-readings.txt");
    const texts = new Map(labels.map(({ example }) => [Number.parseInt(example, 16), []]));
    for (const [text] of input.matchAll(SENTENCE)) texts.get(crc32(text))?.push(text);
    return labels.flatMap(({ form, example, labelled }) => {
      const text = texts.get(Number.parseInt(example, 16)).find((each) => each.includes(form));
      return text ? labelled(text) : [];
    });
  },

  // Raw text, in which a spelling of several readings replaces words that can have only one of its senses.
  swapped(input) {
    const texts = [...new Set(input.match(SENTENCE))].filter((text) => text.length <= LONGEST_SWAPPED);
    return readLabels("./swapped-readings.txt").flatMap(({ form, example, labelled }) => {
      const [source, most] = example.split("×");
      const pattern = new RegExp(source, "u");
      const found = texts.filter((text) => pattern.test(text) && !text.includes(form));
      const step = Math.ceil(found.length / most);
      return found.filter((_, index) => index % step === 0).map((text) => labelled(text.replace(pattern, form)));
    });
  },

  // The heteronyms are sentences of GSD under another split. Those of GSD's dev and test sets are left out.
  heteronyms: (input) =>
    input
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line))
      .filter((sentence) => sentence.gsd_split === "train"),

  // A treebank whose lemmas are UniDic's lexemes. A single kanji would give away the readings of held-out heteronyms,
  // and よう has had another lemma since this release.
  treebank: (input) =>
    input
      .trim()
      .split("\n\n")
      .map((sentence) => {
        const [, text] = sentence.match(/^# text = (.*)/m);
        const words = [];
        let end = 0;
        for (const [, form, norm] of sentence.matchAll(/^\d+\t([^\t]+)\t([^\t]+)/gm)) {
          const index = text.indexOf(form, end);
          end = index + form.length;
          if (!/^(\p{sc=Han}|よう)$/u.test(form)) words.push(span(text, index, form, { norm }));
        }
        return { text, words };
      }),
};

for (const sentence of KINDS[process.argv[2]](await readAll(process.stdin))) console.log(JSON.stringify(sentence));
