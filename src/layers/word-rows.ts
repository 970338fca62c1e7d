/** A table's row for each word, with the columns that the layers declare. */
import type { Sentence, Word } from "../document/document.js";
import { csvCell } from "../formats/csv/cells.js";
import type { RowKind } from "../formats/csv/writer.js";
import { DECLARATIONS, type Layer } from "./layers.js";

function cellOf(word: Word, field: keyof Word): string {
  if (field !== "feats") return csvCell(word[field]);
  let pairs = "";
  for (const name in word.feats) pairs += `${pairs && "|"}${name}=${word.feats[name]}`;
  return csvCell(pairs);
}

/** A layer of spans has the columns that it has keys in CoNLL-U's MISC, such as `NE`. */
export function wordRows(layers: readonly Layer[]): RowKind {
  const declared = DECLARATIONS.filter(({ name }) => layers.includes(name));
  const fields = [...new Set(declared.flatMap(({ wordFields = [] }) => wordFields))];
  const places = declared.flatMap(({ wordFields, misc }) => (wordFields ? [] : (misc ?? [])));
  function rowsOf(sentence: Sentence): ReturnType<RowKind["rows"]>[number] {
    const values = places.map(({ write }) => write(sentence));
    return sentence.words.map((word, index) => {
      let cells = `${word.id},${csvCell(word.form)}`;
      for (const field of fields) cells += `,${cellOf(word, field)}`;
      for (const [at, { keys }] of places.entries()) {
        for (const key of keys.keys()) cells += `,${csvCell(values[at]?.[index][key])}`;
      }
      return { span: word, cells };
    });
  }
  return {
    columns: ["word_id", "form", ...fields, ...places.flatMap(({ keys }) => keys)],
    rows: ({ sentences }) => sentences.map(rowsOf),
  };
}
