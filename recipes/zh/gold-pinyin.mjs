// Writes JSON lines of a text and the pinyin of some of its spans. The argument names the kind of corpus.
import { readFileSync } from "node:fs";
import { text as readAll } from "node:stream/consumers";

/** The readings that a treebank's relations or tags settle, for a character that is a word by itself. */
const BY_TAG = {
  地: { mark: "de", PART: "dì", NOUN: "dì" },
  得: { PART: "de", VERB: "dé" },
  的: { PART: "de" },
  了: { AUX: "le", PART: "le" },
  着: { AUX: "zhe" },
  过: { AUX: "guo", VERB: "guò", ADV: "guò" },
  长: { ADJ: "cháng", PART: "zhǎng" },
  还: { ADV: "hái" },
  都: { ADV: "dōu", PART: "dū", NOUN: "dū" },
  只: { ADV: "zhǐ", NOUN: "zhī" },
  为: { AUX: "wéi", ADP: "wèi" },
};

function span(text, index, form, reading) {
  const start = [...text.slice(0, index)].length;
  return { start, end: start + [...form].length, reading };
}

const KINDS = {
  // It reads the file beside this one, and nothing on stdin.
  everyday: () =>
    readFileSync(new URL("./everyday-pinyin.txt", import.meta.url), "utf8")
      .split("\n")
      .filter((line) => line && !line.startsWith("#"))
      .flatMap((line) => {
        const [form, reading, ...texts] = line.split(" ");
        const syllables = reading.replaceAll("-", " ");
        return texts.map((text) => ({ text, words: [span(text, text.lastIndexOf(form), form, syllables)] }));
      }),

  treebank: (input) =>
    input
      .trim()
      .split("\n\n")
      .map((sentence) => {
        let text = "";
        const words = [];
        for (const row of sentence.split("\n").filter((line) => /^\d+\t/.test(line))) {
          const [, form, , upos, , , , deprel] = row.split("\t");
          const reading = BY_TAG[form]?.[deprel.split(":")[0]] ?? BY_TAG[form]?.[upos];
          if (reading) words.push(span(text + form, text.length, form, reading));
          text += form;
        }
        return { text, words };
      })
      .filter(({ words }) => words.length),
};

for (const sentence of KINDS[process.argv[2]](await readAll(process.stdin))) console.log(JSON.stringify(sentence));
