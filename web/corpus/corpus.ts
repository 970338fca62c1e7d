/** The sentences that the viewer shows, to be listed a page at a time, searched, and found by number or id. */
import type { Document } from "../../src/document/document.js";
import { excerpt, KugiriError } from "../../src/document/errors.js";
import { isDoubtful } from "../../src/draw/svg-elements.js";
import { commentValue } from "../../src/formats/conllu/sentence.js";
import type { Layer } from "../../src/layers/layers.js";
import { hasLayer, SWITCHED_LAYERS } from "../layers.js";
import { PAGE } from "../list/page-size.js";
import { type Finder, finderOf, type Mark } from "./finder.js";
import { loneSentences } from "./lone-sentences.js";
import { pacer, type Task } from "./task.js";

export interface Summary {
  sentences: number;
  words: number;
  doubtful: number;
  /** Whether some entity has a value. */
  hasValues: boolean;
  /** Those with a switch that some sentence has. */
  layers: Layer[];
}

export interface Entry {
  /** Counts from 1, through all the sentences. */
  number: number;
  id?: string;
  /** It holds the one sentence. */
  document: Document;
  marks: Mark[];
}

export interface Listing {
  entries: Entry[];
  /** Counts from 0. */
  page: number;
  /** The sentences on all the pages. */
  listed: number;
  /** Absent if there is no search. */
  matches?: number;
}

interface Found {
  query: string;
  finder?: Finder;
  indices: number[];
  matches?: number;
}

export class Corpus {
  readonly sentences: Document[];
  readonly summary: Summary;
  private found?: Found;

  constructor(readonly documents: Document[]) {
    this.sentences = documents.flatMap(loneSentences);
    const all = this.sentences.map(({ sentences }) => sentences[0]);
    this.summary = {
      sentences: all.length,
      words: all.reduce((total, { words }) => total + words.length, 0),
      doubtful: all.reduce((total, { words }) => total + words.filter(isDoubtful).length, 0),
      hasValues: all.some(({ entities = [] }) => entities.some(({ value }) => value !== undefined)),
      layers: SWITCHED_LAYERS.filter((layer) => all.some((sentence) => hasLayer(sentence, layer))),
    };
  }

  /** A page of the sentences that match, or of all if the query is blank. A page past the last gives the last. */
  async list(query: string, wanted: number, task: Task): Promise<Listing> {
    if (this.found?.query !== query) this.found = await this.search(query, task);
    const { finder, indices, matches } = this.found;
    const page = Math.max(0, Math.min(wanted, Math.ceil(indices.length / PAGE) - 1));
    const entries = indices.slice(page * PAGE, (page + 1) * PAGE).map((index) => {
      const document = this.sentences[index];
      const marks = new Map(finder?.(document).flatMap((match) => match.map((mark) => [JSON.stringify(mark), mark])));
      return { number: index + 1, id: idOf(document), document, marks: [...marks.values()] };
    });
    return { entries, page, listed: indices.length, matches };
  }

  /** The number of the sentence that `target` names. A number goes before an id, unless `sent_id =` precedes it. */
  locate(target: string): number {
    const { length } = this.sentences;
    const number = Number(/^[\d,]+$/.exec(target.normalize("NFKC").trim())?.[0].replaceAll(",", ""));
    if (number >= 1 && number <= length) return number;
    const id = target.replace(/^[\s#]*sent_id\s*=/, "").trim();
    const index = this.sentences.findIndex((document) => idOf(document) === id);
    if (index >= 0) return index + 1;
    const advice = `Give a number from 1 to ${length.toLocaleString("en")}, or a sent_id.`;
    throw new KugiriError("no-sentence", `There is no sentence ${excerpt(id)}. ${advice}`);
  }

  private async search(query: string, task: Task): Promise<Found> {
    if (query.trim() === "") return { query, indices: [...this.sentences.keys()] };
    const finder = finderOf(query);
    const pace = pacer(task, "Searching…");
    const indices: number[] = [];
    let matches = 0;
    for (const [index, document] of this.sentences.entries()) {
      await pace(index / this.sentences.length);
      try {
        const { length } = finder(document);
        if (length > 0) indices.push(index);
        matches += length;
      } catch (error) {
        throw error instanceof KugiriError ? error.at({ file: `Sentence ${index + 1}` }) : error;
      }
    }
    return { query, finder, indices, matches };
  }
}

function idOf({ sentences }: Document): string | undefined {
  return commentValue(sentences[0], "sent_id")?.trim();
}
