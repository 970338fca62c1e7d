import type { Word } from "../../../document/document.js";
import { scoreDependencies } from "../../../eval/conll18.js";
import { readConllu } from "../../../formats/conllu/reader.js";
import { readLines } from "../../../io/lines.js";
import { DECLARATIONS } from "../../../layers/layers.js";
import type { TaskData } from "./task-data.js";

/** Scored from raw text, each gold sentence given as one. */
function treebank(parsing: boolean, metrics: string[]): TaskData {
  return {
    format: "conllu",
    metrics,
    async *read(file, onInvalid, wanted) {
      const trees = parsing && wanted.trees;
      for await (const { document } of readConllu(DECLARATIONS, readLines(file), { file, trees, onInvalid })) {
        if (document.sentences[0]?.words.length) yield document;
      }
    },
    async score(gold, annotate) {
      const system = gold.map(({ text }) => ({ text, sentences: [{ start: 0, end: text.length, words: [] }] }));
      await annotate(system);
      const scores = scoreDependencies(gold, system);
      // A tagger may leave lemmas to another layer.
      const found: Word[] = system.flatMap(({ sentences }) => sentences[0].words);
      const lemmatised = found.filter(({ lemma }) => lemma).length > found.length / 2;
      const given = metrics.filter((metric) => lemmatised || metric !== "Lemmas");
      return Object.fromEntries(given.map((metric) => [metric, scores[metric].f1]));
    },
  };
}

export const words = treebank(false, ["UPOS", "Words", "XPOS", "Lemmas"]);
export const dependency = treebank(true, ["LAS", "UAS", "MLAS", "Words", "UPOS", "XPOS", "Lemmas"]);
