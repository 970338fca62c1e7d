/** Gives each sentence its entities, from the user's dictionary, a language's rules and the network. */
import { NO_ENTITY } from "../../document/dictionary-entry.js";
import type { Entity, Sentence, Span } from "../../document/document.js";
import { wordRanges } from "../../document/word-ranges.js";
import { layOut } from "../../segment/layout.js";
import { textLength, together } from "../../segment/together.js";
import type { Unit } from "../../tokenizer/units/units.js";
import type { Annotator, Request } from "../request.js";
import { listedEntities } from "./listed.js";
import { overlaid } from "./merge.js";
import { plainSentences, plainWords } from "./plain-words.js";
import { type Language, modelRules } from "./rules.js";

/** The network's entities in one sentence, and the units that it read. */
export type FindEntities = (sentence: Passage, request: Request) => Promise<{ entities: Entity[]; units: Unit[] }>;

/** A sentence as the network reads it. Offsets count in its own `text`. */
export interface Passage {
  text: string;
  words: Span[];
}

export function entityAnnotator(
  find: FindEntities,
  settings: { language?: Language; labels: string[]; spaced: boolean },
): Annotator {
  const rules = modelRules(settings.language, settings.labels);

  async function entitiesOf(passage: Passage, request: Request): Promise<Entity[]> {
    const { text, words } = passage;
    let { entities, units } = await find(passage, request);
    entities = rules.apply(entities, text, words, units);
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

  async function annotate(text: string, sentence: Sentence, request: Request): Promise<void> {
    request.signal?.throwIfAborted();
    const given = request.givenWords && sentence.words.length > 0;
    const { passage, restore } = given ? laidOut(sentence, settings.spaced) : asWritten(text, sentence);
    const entities = await entitiesOf(passage, request);
    sentence.entities = entities.map((entity) => ({ ...entity, ...restore(entity) }));
    if (!sentence.words.length) sentence.words = plainWords(text, sentence);
  }

  return (documents, request) =>
    together(documents, textLength, (document) => {
      if (!document.sentences.length) document.sentences = plainSentences(document.text, request.until);
      const length = ({ start, end }: Span): number => end - start;
      return together(document.sentences, length, (sentence) => annotate(document.text, sentence, request));
    });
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
