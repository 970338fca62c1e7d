/** Texts by their keys. Only those that are asked for are decoded. */
import { listStarts, openSections, packSections, unsigned } from "./sections.js";
import { NO_NODE, packTrie, Trie, type TrieArrays } from "./trie.js";

interface TextArrays extends TrieArrays {
  /** For each node, its text's index plus one, or 0. */
  rows: Uint16Array | Uint32Array;
  byteLengths: Uint16Array | Uint32Array;
  utf8: Uint8Array;
}

/** Keys that have the same text share it. */
export function packTexts(texts: ReadonlyMap<string, string>): Uint8Array {
  const { keyAt, ...trie } = packTrie([...texts.keys()]);
  const encoder = new TextEncoder();
  const all = [...texts.values()];
  const values = [...new Set(all)];
  const rowOf = new Map(values.map((text, index) => [text, index + 1]));
  const arrays = {
    ...trie,
    rows: unsigned(keyAt.map((key) => rowOf.get(all[key]) ?? 0)),
    byteLengths: unsigned(values.map((text) => encoder.encode(text).length)),
    utf8: encoder.encode(values.join("")),
  } satisfies TextArrays;
  return packSections({}, arrays);
}

/** Opens what `packTexts` wrote. `read` makes a value of a text, once. */
export class TextTable<Value> {
  private readonly arrays: TextArrays;
  readonly trie: Trie;
  private readonly starts: Int32Array;
  private readonly decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  private readonly known = new Map<number, Value>();

  constructor(
    file: Uint8Array,
    private readonly read: (text: string) => Value,
  ) {
    this.arrays = openSections<unknown, TextArrays>(file).arrays;
    this.trie = new Trie(this.arrays);
    this.starts = listStarts(this.arrays.byteLengths, 0);
  }

  get(key: string): Value | undefined {
    return this.atNode(this.trie.find(key));
  }

  atNode(node: number): Value | undefined {
    const row = node === NO_NODE ? 0 : this.arrays.rows[node];
    return row ? this.at(row - 1) : undefined;
  }

  /** Each once, in the order in which they were packed. */
  values(): Value[] {
    return Array.from(this.arrays.byteLengths, (_, index) => this.at(index));
  }

  private at(index: number): Value {
    let value = this.known.get(index);
    if (value === undefined) {
      value = this.read(this.decoder.decode(this.arrays.utf8.subarray(this.starts[index], this.starts[index + 1])));
      this.known.set(index, value);
    }
    return value;
  }
}
