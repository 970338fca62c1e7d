/** The columns that records' fields get in CSV, whose header is written before most records have been seen. */
import { type Field, fieldText, objectOf, otherFields } from "../fields.js";
import { freeName } from "../json.js";
import { csvCell } from "./cells.js";

/** The columns are those of this many records, or of as many as have this many characters. */
const FIRST_RECORDS = 1000;
const FIRST_CHARACTERS = 1_000_000;
const OTHERS = "other_fields";

/** Plain data, as it crosses between threads. */
export interface FieldNames {
  names: string[];
  /** Later records may have other fields, so a last column is kept for those. */
  open?: boolean;
}

export function namesIn(sources: Iterable<string | undefined>): string[] {
  const names = new Set<string>();
  for (const source of sources) for (const { name } of otherFields(source)) names.add(name);
  return [...names];
}

/**
 * The names of the fields of the first records, and all the `items` again. A fault among the first is thrown in its
 * turn, unless nothing precedes it. An input that begins with no record is not held up.
 */
export async function lookAhead<Item>(
  items: AsyncGenerator<Item>,
  sourcesOf: (item: Item) => (string | undefined)[],
): Promise<{ fields: FieldNames; items: AsyncGenerator<Item> }> {
  const held: Item[] = [];
  const sources: string[] = [];
  let characters = 0;
  let fault: unknown;
  const isFull = (): boolean => sources.length >= FIRST_RECORDS || characters >= FIRST_CHARACTERS;
  try {
    do {
      const { done, value } = await items.next();
      if (done) break;
      held.push(value);
      for (const source of sourcesOf(value)) {
        if (isFull() || (source === undefined && sources.length === 0)) break;
        sources.push(source ?? "{}");
        characters += source?.length ?? 0;
      }
    } while (sources.length > 0 && !isFull());
  } catch (error) {
    if (held.length === 0) throw error;
    fault = error;
  }
  async function* again(): AsyncGenerator<Item> {
    try {
      yield* held.splice(0);
      if (fault) throw fault;
      yield* items;
    } finally {
      // Not awaited: the source may be waiting for input that nobody wants any more.
      items.return(undefined).catch(() => {});
    }
  }
  return { fields: { names: namesIn(sources), open: isFull() }, items: again() };
}

export class FieldColumns {
  private readonly places: Map<string, number>;

  constructor(private readonly fields: FieldNames = { names: [] }) {
    this.places = new Map(fields.names.map((name, place) => [name, place]));
  }

  /** The header's cells for the fields, in an output that has the columns `own`, and any that ends it. */
  header(own: readonly string[]): { names: string[]; last: string[] } {
    const taken = [...own, ...this.fields.names];
    const names = this.fields.names.map((name) => (own.includes(name) ? freeName(name, taken) : name));
    return { names, last: this.fields.open ? [freeName(OTHERS, taken)] : [] };
  }

  /** A record's cells as CSV, and what ends its row: the fields that have no column, as one JSON object. */
  cells(source: string | undefined): { cells: string[]; end: string } {
    const cells = this.fields.names.map(() => "");
    const others: Field[] = [];
    for (const field of otherFields(source)) {
      const place = this.places.get(field.name);
      if (place === undefined) others.push(field);
      else cells[place] = /^-?\d/.test(field.json) ? field.json : csvCell(fieldText(field));
    }
    if (others.length > 0) return { cells, end: `,${csvCell(objectOf(others))}\n` };
    return { cells, end: this.fields.open ? ",\n" : "\n" };
  }
}
