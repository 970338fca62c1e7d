/** A table's row for each span of a layer, such as each entity. Its columns follow from the layer's schema. */
import type { z } from "zod";
import type { Document, Sentence, Span } from "../document/document.js";
import { sentencesApart } from "../formats/aozora/aozora.js";
import { type Cell, csvCell } from "../formats/csv/cells.js";
import type { RowKind } from "../formats/csv/writer.js";
import { declarationOf, type Layer } from "./layers.js";
import { documentSchemas } from "./schema.js";

type Item = Span & Record<string, Cell>;
type Objects = z.ZodOptional<z.ZodArray<z.ZodObject<Record<string, z.ZodType>>>>;

/** Those of a span's fields that hold one value. */
function plainFields(field: string): string[] {
  const list = (documentSchemas().Sentence as z.ZodObject).shape[field] as Objects;
  return Object.entries(list.unwrap().element.shape).flatMap(([name, schema]) => {
    const { type } = schema.type === "optional" ? (schema as z.ZodOptional<z.ZodType>).unwrap() : schema;
    return ["start", "end"].includes(name) || ["array", "object", "record"].includes(type) ? [] : name;
  });
}

/** `field` is the list of spans that `layer` gives a sentence. */
export function spanRows(field: string, layer: Layer): RowKind {
  const plain = plainFields(field);
  const further = Object.entries(declarationOf(layer).columns || {});
  const itemsOf = (sentence: Sentence): Item[] => (sentence as unknown as Record<string, Item[]>)[field] ?? [];
  function rowsOf(original: Sentence, alone: Document): ReturnType<RowKind["rows"]>[number] {
    const spans = itemsOf(original);
    const sentence = csvCell(alone.text);
    return itemsOf(alone.sentences[0]).map((item, index) => {
      const cells = [
        alone.text.slice(item.start, item.end),
        ...plain.map((name) => item[name]),
        ...further.map(([, cellOf]) => cellOf(item as never, alone)),
      ];
      return { span: spans[index], cells: `${cells.map(csvCell).join(",")},${sentence}` };
    });
  }
  return {
    columns: ["form", ...plain, ...further.map(([name]) => name), "sentence"],
    rows: ({ text, sentences }) =>
      sentences.map((sentence) =>
        itemsOf(sentence).length ? rowsOf(sentence, sentencesApart({ text, sentences: [sentence] })[0]) : [],
      ),
  };
}
