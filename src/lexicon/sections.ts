const ARRAY_TYPES = { Int8Array, Uint8Array, Uint16Array, Int16Array, Uint32Array };
type ArrayType = keyof typeof ARRAY_TYPES;
export type Section = Int8Array | Uint8Array | Uint16Array | Int16Array | Uint32Array;

interface Header {
  tables: unknown;
  sections: [name: string, type: ArrayType, length: number][];
}

const ALIGNMENT = 4;

function aligned(offset: number): number {
  return Math.ceil(offset / ALIGNMENT) * ALIGNMENT;
}

/** One file: the length of a JSON header, the header with its small `tables`, then each little-endian array. */
export function packSections(tables: unknown, arrays: Record<string, Section>): Uint8Array {
  const header: Header = {
    tables,
    sections: Object.entries(arrays).map(([name, array]) => [name, array.constructor.name as ArrayType, array.length]),
  };
  const json = new TextEncoder().encode(JSON.stringify(header));
  const parts = [Uint32Array.of(json.length), json, ...Object.values(arrays)];
  const bytes = new Uint8Array(parts.reduce((size, part) => size + aligned(part.byteLength), 0));
  let offset = 0;
  for (const part of parts) {
    bytes.set(new Uint8Array(part.buffer, part.byteOffset, part.byteLength), offset);
    offset += aligned(part.byteLength);
  }
  return bytes;
}

/** The arrays are views of `file`, which is copied only if it is not aligned. */
export function openSections<Tables, Arrays>(file: Uint8Array): { tables: Tables; arrays: Arrays } {
  const bytes = file.byteOffset % ALIGNMENT === 0 ? file : new Uint8Array(file);
  const buffer = bytes.buffer as ArrayBuffer;
  const headerEnd = ALIGNMENT + new Uint32Array(buffer, bytes.byteOffset, 1)[0];
  const header: Header = JSON.parse(new TextDecoder().decode(bytes.slice(ALIGNMENT, headerEnd)));
  const arrays: Record<string, Section> = {};
  let offset = bytes.byteOffset + aligned(headerEnd);
  for (const [name, type, length] of header.sections) {
    arrays[name] = new ARRAY_TYPES[type](buffer, offset, length);
    offset += aligned(arrays[name].byteLength);
  }
  return { tables: header.tables as Tables, arrays: arrays as Arrays };
}

/** Whole numbers, in two bytes each if they all fit. */
export function unsigned(values: Int32Array | readonly number[]): Uint16Array | Uint32Array {
  return values.some((value) => value > 0xffff) ? new Uint32Array(values) : new Uint16Array(values);
}

/** Where each of a series of lists starts, given their lengths, and then where the last one ends. */
export function listStarts(lengths: Uint8Array | Uint16Array | Uint32Array, first: number): Int32Array {
  const starts = new Int32Array(lengths.length + 1);
  let start = first;
  for (let index = 0; index < lengths.length; index++) {
    starts[index] = start;
    start += lengths[index];
  }
  starts[lengths.length] = start;
  return starts;
}
