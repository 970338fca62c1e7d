/** Gives each sentence its entities, from the user's dictionary, a language's rules and the network. */
import { NO_ENTITY } from "../../document/dictionary-entry.js";
import type { Entity, Sentence, Span } from "../../document/document.js";
import { wordRanges } from "../../document/word-ranges.js";
import { sentenceBundles } from "../../segment/bundles.js";
import { layOut } from "../../segment/layout.js";
import type { Units } from "../../tokenizer/units/unit.js";
import type { Annotator, Request } from "../request.js";
import { listedEntities } from "./listed.js";
import { overlaid } from "./merge.js";
import { plainSentences, plainWords } from "./plain-words.js";
import type { ModelRules } from "./rules.js";

/** The network's entities in one sentence, and the units that it read. */
export interface Found {
  entities: Entity[];
  units: Units;
}

export type FindEntities = (batch: Passage[], request: Request) => Promise<Found[]>;

/** A sentence as the network reads it. Offsets count in its own `text`. */
export interface Passage {
  text: string;
  words: Span[];
}

export function entityAnnotator(find: FindEntities, rules: ModelRules, spaced: boolean): Annotator {
  function entitiesOf({ text, words }: Passage, found: Found, request: Request): Entity[] {
    let entities = rules.apply(found.entities, text, words, found.units);
    if (request.dictionary) {
      entities = overlaid(listedEntities(request.dictionary, text, words), entities);
      entities = entities.filter(({ label }) => label !== NO_ENTITY);
    }
    for (const entity of entities) {
      const value = rules.value?.(text, entity);
      if (value !== undefined) entity.value = value;
    }
    return entities;
  }

  return async (documents, request) => {
    for (const document of documents) {
      if (!document.sentences.length) document.sentences = plainSentences(document.text, request.until);
    }
    for (const batch of sentenceBundles(documents)) {
      const placed = batch.map(({ text, sentence }) =>
        request.givenWords && sentence.words.length ? laidOut(sentence, spaced) : asWritten(text, sentence),
      );
      const passages = placed.map(({ passage }) => passage);
      const found = await find(passages, request);
      batch.forEach(({ text, sentence }, index) => {
        const entities = entitiesOf(passages[index], found[index], request);
        sentence.entities = entities.map((entity) => Object.assign(entity, placed[index].restore(entity)));
        if (!sentence.words.length) sentence.words = plainWords(text, sentence);
      });
    }
  };
}

interface Placed {
  passage: Passage;
  /** Moves a span of the passage to the document. */
  restore(span: Span): Span;
}

function asWritten(text: string, sentence: Sentence): Placed {
  const moved = ({ start, end }: Span, by: number): Span => ({ start: start + by, end: end + by });
  const words = sentence.words.map((word) => moved(word, -sentence.start));
  return {
    passage: { text: text.slice(sentence.start, sentence.end), words },
    restore: (span) => moved(span, sentence.start),
  };
}

/** Words that the user gave may have spaces between them which the language does not write. */
function laidOut(sentence: Sentence, spaced: boolean): Placed {
  const { text, tokens } = layOut(sentence, spaced);
  const rangeOf = wordRanges(tokens);
  function restore(span: Span): Span {
    const { first, last } = rangeOf(span);
    const [from] = tokens[first].words;
    const [to] = tokens[last].words;
    return {
      start: Math.min(from.end - 1, from.start + span.start - tokens[first].start),
      end: Math.max(to.start + 1, to.end - (tokens[last].end - span.end)),
    };
  }
  return { passage: { text, words: tokens }, restore };
}
