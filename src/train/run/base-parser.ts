/** The parser under a component that reads trees and word states. */
import type { Document } from "../../document/document.js";
import type { WordReader } from "../../encoders/word-states.js";
import { openComponent } from "../../model/component.js";
import { ENCODER } from "../../model/manifest.js";
import { load } from "../../model/node/load.js";
import { type Job, refuse } from "../recipe/job.js";

export interface BaseParser {
  readWords: WordReader;
  /** Gives each sentence the parser's words and tree, in place. */
  addTrees(documents: Document[]): Promise<void>;
}

/** `use` gets no parser if the job's method does not read words. */
export async function withBaseParser<Result>(job: Job, use: (parser?: BaseParser) => Promise<Result>): Promise<Result> {
  const { method, methodName, base, context } = job;
  if (!method.readsWords) return use();
  const needs = `The method ${methodName} reads the word states of a biaffine parser that was exported in int8.`;
  if (!base) return refuse(job, `${needs} Name one under "on", such as ja.`);
  const { task, graphs, recipe } = base.component;
  const fits = (task === "dependency" || task === ENCODER) && "words" in graphs && (recipe.export ?? "int8") === "int8";
  const component = fits ? await openComponent(base.source, base.component) : undefined;
  const readWords = component?.backbone.readWords;
  if (!readWords) return refuse(job, `${needs} The model ${base.source.name} is not one.`);
  const parser = await load(base.source.folder, { python: context.python });
  try {
    return await use({
      readWords,
      async addTrees(documents) {
        for (const [index, { sentences }] of (await parser.parseAll(documents)).entries()) {
          for (const [place, { words }] of sentences.entries()) documents[index].sentences[place].words = words;
        }
      },
    });
  } finally {
    await Promise.all([parser.close(), component.network.close()]);
  }
}
