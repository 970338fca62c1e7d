/** Runs a pattern over a stream of documents. */
import type { Sentence } from "../document/document.js";
import { KugiriError } from "../document/errors.js";
import { metaFields } from "../formats/conllu/meta.js";
import { commentValue } from "../formats/conllu/sentence.js";
import { fieldText, objectOf, otherFields } from "../formats/fields.js";
import { stringify } from "../formats/json.js";
import { sentenceId } from "../formats/part.js";
import { anchorOf, Fields } from "./fields.js";
import type { Count, Match, SearchEntry } from "./match.js";
import { matcherOf } from "./matcher.js";
import type { NodeField, Pattern } from "./pattern.js";

/** The matches of each sentence that has any, as the entries arrive. */
export async function* matchesBySentence(
  pattern: Pattern,
  entries: AsyncIterable<SearchEntry>,
): AsyncGenerator<Match[]> {
  const match = matcherOf(pattern);
  let count = 0;
  for await (const entry of entries) {
    const { document, file, line, id: name } = entry;
    count++;
    for (const [index, sentence] of document.sentences.entries()) {
      let found: number[][];
      try {
        found = match(new Fields(sentence, document.text));
      } catch (error) {
        throw error instanceof KugiriError ? error.at({ file, line }) : error;
      }
      if (found.length === 0) continue;
      const id = commentValue(sentence, "sent_id") ?? sentenceId(name ?? String(line ?? count), index);
      const words = [anchorOf(sentence)].concat(sentence.words);
      const record = recordOf(entry, sentence);
      yield found.map((ids) => {
        const nodes = Object.fromEntries(pattern.nodes.map((node, at) => [node, words[ids[at]]]));
        return { nodes, sentence, document, id, file, ...record };
      });
    }
  }
}

/** The fields that an entry came with, or else those in the sentence's comments. */
function recordOf(entry: SearchEntry, sentence: Sentence): Pick<Match, "fields" | "source"> {
  const given = entry.source ?? (entry.fields && stringify(entry.fields));
  const fields = given === undefined ? metaFields(sentence) : otherFields(given);
  if (given === undefined && fields.length === 0) return {};
  const source = objectOf(fields);
  return { fields: JSON.parse(source), source };
}

/** The commonest value first, and ties in the order of their code units. Memory grows with the number of rows only. */
export async function frequencies(keys: NodeField[], sentences: AsyncIterable<Match[]>): Promise<Count[]> {
  const rows = new Map<string, Count>();
  for await (const matches of sentences) {
    const fields = new Fields(matches[0].sentence, matches[0].document.text);
    const record = new Map(otherFields(matches[0].source).map((field) => [field.name, fieldText(field)]));
    for (const { nodes } of matches) {
      const values = keys.map(
        ({ node, field }) =>
          (Object.hasOwn(nodes, node) ? fields.column(field)[nodes[node].id] : record.get(field)) ?? "_",
      );
      const value = values.map((each) => each.replaceAll("\t", "\\t")).join("\t");
      const row = rows.get(value);
      if (row) row.count++;
      else {
        // A string that was cut from the input would keep that input in memory. A copy does not.
        const copy = structuredClone(value);
        rows.set(copy, { count: 1, value: copy });
      }
    }
  }
  return [...rows.values()].sort((a, b) => b.count - a.count || (a.value < b.value ? -1 : 1));
}
