/** `kugiri keywords --by`: the group of each record. */
import type { Entry } from "../batch/conversion.js";
import { excerpt, KugiriError } from "../document/errors.js";
import { lookAhead } from "../formats/csv/field-columns.js";
import { listed, placesOf } from "../formats/csv/header.js";
import { fieldText, otherFields } from "../formats/fields.js";

interface Grouped {
  batches: AsyncGenerator<Entry[]>;
  /** Empty for a record that lacks the field. */
  groupOf(source?: string): string;
}

/** Looks for the column `by` among the first records of a file. */
export async function withGroups(batches: AsyncGenerator<Entry[]>, by: string, file = "stdin"): Promise<Grouped> {
  const { fields, items } = await lookAhead(batches, (batch) => batch.map(({ source }) => source));
  let column: string | undefined;
  function groupOf(source?: string): string {
    column ??= columnOf(by, fields.names, file);
    const field = otherFields(source).find(({ name }) => name === column);
    return field ? fieldText(field).trim() : "";
  }
  return { batches: items, groupOf };
}

function columnOf(by: string, names: string[], file: string): string {
  const places = placesOf(names, by);
  if (places.length === 1) return names[places[0]];
  const reason = `${places.length ? "more than one column fits" : "there is no column"} ${excerpt(by)} for --by.`;
  const others = names.length ? `Besides the text, the columns are ${listed(names)}.` : "The text is the only column.";
  throw new KugiriError(places.length ? "ambiguous-column" : "no-column", `${reason} ${others}`, { file });
}
