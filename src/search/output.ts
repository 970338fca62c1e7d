/** The formats of `kugiri search`. */
import type { Span } from "../document/document.js";
import { spelledOut } from "../document/spelled-out.js";
import { withMeta } from "../formats/conllu/meta.js";
import { toConllu, withRequiredComments } from "../formats/conllu/writer.js";
import { csvHeader, csvRow } from "../formats/csv/cells.js";
import { FieldColumns, lookAhead } from "../formats/csv/field-columns.js";
import { otherFields } from "../formats/fields.js";
import { copiedFields, stringify } from "../formats/json.js";
import { moveSpans } from "../formats/spans.js";
import { DECLARATIONS } from "../layers/layers.js";
import { type ConcordanceStyle, concordanceLine } from "./concordance.js";
import { matchHeader, matchRow } from "./csv.js";
import { spaceAfter } from "./fields.js";
import { type Count, type Match, withoutMarkup } from "./match.js";
import type { NodeField } from "./pattern.js";

export type SearchFormat = "concordance" | "conllu" | "json" | "csv";

const MATCHES_COMMENT = "# matches = ";

/** A header, and a row for each match. */
export async function* matchTable(nodes: string[], sentences: AsyncGenerator<Match[]>): AsyncGenerator<string> {
  const { fields, items } = await lookAhead(sentences, ([{ source }]) => [source]);
  const columns = new FieldColumns(fields);
  yield matchHeader(nodes, columns);
  for await (const matches of items) for (const match of matches) yield matchRow(withoutMarkup(match), columns);
}

/** The output for the matches of one sentence. */
export function* matchPieces(
  found: Match[],
  format: Exclude<SearchFormat, "csv">,
  style: ConcordanceStyle,
): Generator<string> {
  const matches = found.map(withoutMarkup);
  if (format === "conllu") yield conlluSentence(matches, style);
  else if (format === "concordance") for (const match of matches) yield concordanceLine(match, style);
  else for (const match of matches) yield jsonLine(match);
}

export function* countPieces(counts: Count[], format: SearchFormat, keys: NodeField[]): Generator<string> {
  if (format === "csv") yield csvHeader(["count", ...keys.map(({ node, field }) => `${node}.${field}`)]);
  for (const { count, value } of counts) {
    const values = value.split("\t");
    if (format === "csv") yield csvRow([count, ...values]);
    else if (format === "json") yield `${stringify({ count, value })}\n`;
    else yield `${count}\t${values.map(spelledOut).join("\t")}\n`;
  }
}

function countedFrom(origin: number): (span: Span) => Span {
  return ({ start, end }) => ({ start: start - origin, end: end - origin });
}

/** `text` is the sentence's own, and offsets count in it. */
function jsonLine({ file, id, nodes, sentence, document, source = "{}" }: Match): string {
  const move = countedFrom(sentence.start);
  const moved = Object.entries(nodes).map(([name, word]) => [name, { ...word, ...move(word) }]);
  const text = document.text.slice(sentence.start, sentence.end);
  const own = { file, id, text, nodes: Object.fromEntries(moved) };
  const fields = copiedFields(source, Object.keys(own), () => false);
  return `${[stringify(own).slice(0, -1), ...fields].join(",")}}\n`;
}

/** The sentence once, with a comment that lists its matches in place of one from an earlier search. */
function conlluSentence(matches: Match[], { files }: ConcordanceStyle): string {
  const [{ file, id, sentence, document, source }] = matches;
  const text = document.text.slice(sentence.start, sentence.end) + spaceAfter(document.text, sentence.end);
  const moved = moveSpans(sentence, countedFrom(sentence.start), DECLARATIONS);
  moved.comments = sentence.comments?.filter((comment) => !comment.startsWith(MATCHES_COMMENT));
  const alone = { text, sentences: withMeta([moved], otherFields(source)) };
  const options = { id: files ? `${file}:${id}` : id };
  const wasRead = sentence.words[0].misc !== undefined;
  const written = toConllu(DECLARATIONS, wasRead ? withRequiredComments(alone, options) : alone, options);
  const listed = matches.map(({ nodes }) => Object.entries(nodes).map(([name, word]) => `${name}:${word.id}`));
  const comment = (MATCHES_COMMENT + listed.map((nodes) => nodes.join(" ")).join("; ")).trimEnd();
  const firstRow = written.search(/\n(?!#)/) + 1;
  return `${written.slice(0, firstRow)}${comment}\n${written.slice(firstRow)}`;
}
