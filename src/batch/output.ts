/** The output formats by name. Each writer loads when first asked for. */
import type { Document } from "../document/document.js";
import type { FieldNames } from "../formats/csv/field-columns.js";
import type { CsvWriter } from "../formats/csv/writer.js";
import type { Part } from "../formats/part.js";
import type { RubyOptions } from "../formats/ruby-spans.js";
import type { AddedLayer, Layer } from "../layers/layers.js";
import { DECLARATIONS, ROW_LAYERS } from "../layers/layers.js";

export interface WriteContext extends RubyOptions {
  /** The `sent_id` of the document's first sentence. */
  id: string;
  /** The JSON line that the document was read from, or the other cells of its row as a JSON object. */
  source?: string;
  offsets?: "utf16" | "codepoints";
  /** The field that CoNLL-U's LEMMA holds. */
  lemma?: "lemma" | "norm";
  /** `words` and `mecab` end each document, as MeCab does each line, and not each sentence. */
  byLine?: boolean;
  part?: Part;
}

/** What decides the columns of a table. */
export interface TableSetup {
  /** The layers that run. */
  layers: readonly Layer[];
  /** What each row is. The default is `words`. */
  rows?: string;
  fields?: FieldNames;
}

/** Gives a document's whole output, its last line end included. */
type Writer = (document: Document, context: WriteContext) => Iterable<string>;

interface OutputFormat {
  extension: string;
  mediaType: string;
  /** The layer that it cannot do without. */
  needs?: AddedLayer;
  writer?(setup: TableSetup): Promise<Writer>;
  /** What its file begins with. */
  heading?(setup: TableSetup): Promise<string>;
  /** In place of `writer`, for a format whose file is one whole: makes it from all the documents. */
  whole?(): Promise<(documents: AsyncIterable<Document> | Iterable<Document>) => Promise<string>>;
}

async function csvWriter({ layers, rows = "words", fields }: TableSetup): Promise<CsvWriter> {
  const { CsvWriter } = await import("../formats/csv/writer.js");
  const layer = ROW_LAYERS.get(rows);
  const kind = layer
    ? (await import("../layers/span-rows.js")).spanRows(rows, layer)
    : (await import("../layers/word-rows.js")).wordRows(layers);
  return new CsvWriter(kind, fields);
}

const TABLE = {
  conllu: {
    extension: "conllu",
    mediaType: "text/plain",
    async writer() {
      const { conlluPieces, withRequiredComments } = await import("../formats/conllu/writer.js");
      const { withMeta } = await import("../formats/conllu/meta.js");
      const { otherFields } = await import("../formats/fields.js");
      return (parsed, { id, source, part, lemma }) => {
        const document = source ? { ...parsed, sentences: withMeta(parsed.sentences, otherFields(source)) } : parsed;
        const read = document.sentences[0]?.words[0]?.misc !== undefined;
        return conlluPieces(DECLARATIONS, read ? withRequiredComments(document, { id }) : document, {
          id,
          part,
          lemma,
          nfc: true,
        });
      };
    },
  },
  json: {
    extension: "jsonl",
    mediaType: "application/json",
    async writer() {
      const { jsonPieces } = await import("../formats/json.js");
      return function* (document, context) {
        yield* jsonPieces(DECLARATIONS, document, context);
        if (context.part?.next === undefined) yield "\n";
      };
    },
  },
  csv: {
    extension: "csv",
    mediaType: "text/csv",
    heading: async (setup) => (await csvWriter(setup)).header(),
    async writer(setup) {
      const writer = await csvWriter(setup);
      return (document, context) => writer.pieces(document, context);
    },
  },
  words: {
    extension: "txt",
    mediaType: "text/plain",
    async writer() {
      const { toWords, wordsLine } = await import("../formats/words.js");
      // The separator depends on all the words of a line, so those of a long one wait for its last part.
      const forms: string[] = [];
      return (document, { byLine, part }) => {
        if (!byLine) return [toWords(document) || "\n"];
        for (const { words } of document.sentences) for (const { form } of words) forms.push(form);
        return part?.next === undefined ? [wordsLine(forms.splice(0))] : [];
      };
    },
  },
  tree: {
    extension: "txt",
    mediaType: "text/plain",
    async writer() {
      const { harmless, toTree } = await import("../draw/terminal-tree.js");
      const { toPhraseTree } = await import("../draw/terminal-phrases.js");
      const { drawCompounds } = await import("../draw/terminal-compounds.js");
      const { toEntities } = await import("../draw/terminal-entities.js");
      const { toPredicates } = await import("../draw/terminal-roles.js");
      const { sentencesApart } = await import("../formats/aozora/aozora.js");
      const { fieldsLine } = await import("../formats/fields.js");
      return function* (document, { source, part }) {
        const fields = part?.before ? "" : fieldsLine(source);
        if (fields) yield `${fields}\n`;
        for (const alone of sentencesApart(document)) {
          const { text } = alone;
          const [sentence] = alone.sentences;
          if (!sentence.phrase || sentence.words[0].head !== undefined) yield toTree(alone);
          if (sentence.bunsetsu) {
            yield `${sentence.bunsetsu.map(({ start, end }) => harmless(text.slice(start, end))).join(" / ")}\n\n`;
          }
          if (sentence.phrase) yield toPhraseTree(alone);
          yield drawCompounds(text, sentence);
          yield toEntities(alone);
          yield toPredicates(alone);
        }
      };
    },
  },
  brackets: {
    extension: "trees",
    mediaType: "text/plain",
    needs: "phrases",
    async writer() {
      const { toBrackets } = await import("../formats/brackets/writer.js");
      return (document) => [toBrackets(document)];
    },
  },
  roles: {
    extension: "jsonl",
    mediaType: "text/plain",
    needs: "roles",
    writer: async () => (await import("../formats/roles/roles.js")).rolesPieces,
  },
  props: {
    extension: "props",
    mediaType: "text/plain",
    needs: "roles",
    async writer() {
      const { toProps } = await import("../formats/roles/props.js");
      return (document) => [toProps(document)];
    },
  },
  cabocha: {
    extension: "cabocha",
    mediaType: "text/plain",
    needs: "bunsetsu",
    async writer() {
      const { toCabocha } = await import("../formats/cabocha.js");
      return ({ text, sentences }) =>
        sentences.length ? sentences.map((sentence) => toCabocha({ text, sentences: [sentence] })) : ["EOS\n"];
    },
  },
  mecab: {
    extension: "mecab",
    mediaType: "text/plain",
    async writer() {
      const { EOS, mecabLines, toMecab } = await import("../formats/mecab.js");
      return (document, { byLine, part }) =>
        byLine ? [...document.sentences.map(mecabLines), part?.next === undefined ? EOS : ""] : [toMecab(document)];
    },
  },
  ruby: {
    extension: "html",
    mediaType: "text/html",
    async writer() {
      const { rubyHtml } = await import("../formats/ruby.js");
      return (document, { grade, part }) => {
        const html = rubyHtml(document, { grade }, part);
        if (document.markup) return [html];
        return [part?.before ? "" : "<p>", html || "<br>", part?.next === undefined ? "</p>\n" : ""];
      };
    },
  },
  svg: {
    extension: "svg",
    mediaType: "image/svg+xml",
    whole: async () => (await import("../draw/svg.js")).collectSvg,
  },
} satisfies Record<string, OutputFormat>;

export type Format = keyof typeof TABLE;
export const FORMATS: Record<Format, OutputFormat> = TABLE;

/** The layers to add for a format, and for a table's `rows`. */
export function neededLayers(format: Format, rows = "words"): AddedLayer[] {
  return [FORMATS[format].needs ?? [], ROW_LAYERS.get(rows) ?? []].flat();
}

/** Refuses a format that a model with these layers cannot fill, and for which no layer can be added. */
export async function checkFormat(format: Format, layers: readonly Layer[]): Promise<void> {
  if (format === "ruby" && !layers.includes("forms")) throw (await import("../formats/ruby.js")).noReadings();
}
