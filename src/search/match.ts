import type { Document, Sentence, Word } from "../document/document.js";
import { proseOf } from "../formats/prose.js";

/** One occurrence of a pattern. */
export interface Match {
  /** The word of each node, by the node's name. */
  nodes: Record<string, Word>;
  sentence: Sentence;
  /** Offsets count in its text. */
  document: Document;
  /** The sentence's `sent_id`, or else its document's line or number, with -2, -3 and so on for later sentences. */
  id: string;
  file?: string;
  /** What its record holds besides the text, such as the other cells of a table's row. */
  fields?: Record<string, unknown>;
  /** `fields` in JSON, with each value as it was written. */
  source?: string;
}

/** A match in a page, on its sentence's prose. Any other as it is. */
export function withoutMarkup(match: Match): Match {
  if (match.sentence.prose === undefined) return match;
  const { document } = proseOf({ text: match.document.text, sentences: [match.sentence] });
  const [sentence] = document.sentences;
  const nodes = Object.entries(match.nodes).map(([name, word]) => [name, sentence.words[word.id - 1] ?? word]);
  return { ...match, document, sentence, nodes: Object.fromEntries(nodes) };
}

/** A document and where it stood, as `readConllu` gives them. */
export interface SearchEntry extends Pick<Match, "fields" | "source"> {
  document: Document;
  line?: number;
  /** Names sentences that have no `sent_id`, in place of the line. */
  id?: string;
  file?: string;
}

export type SearchInput = Document | Iterable<Document | SearchEntry> | AsyncIterable<Document | SearchEntry>;

/** A row of a frequency table. A word that lacks the field has the value `_`; several fields have tabs between them. */
export interface Count {
  count: number;
  value: string;
}
