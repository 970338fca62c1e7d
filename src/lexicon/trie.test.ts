import fc from "fast-check";
import { expect, test } from "vitest";
import { packTexts, TextTable } from "./text-table.js";
import { NO_NODE, packTrie, Trie } from "./trie.js";

const key = fc.string({ unit: fc.constantFrom("a", "b", "\0", "語", "𠮷", "\ufeff", "\uffff"), maxLength: 4 });

test("a trie has a node for each prefix, and knows the last key that ends there", () => {
  const property = fc.property(fc.array(key), key, (keys, probe) => {
    const packed = packTrie(keys);
    const node = new Trie(packed).find(probe);
    expect(node !== NO_NODE).toBe(probe === "" || keys.some((each) => each.startsWith(probe)));
    if (node !== NO_NODE) expect(packed.keyAt[node]).toBe(keys.lastIndexOf(probe));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("a table of texts gives what a map does, in its order", () => {
  const property = fc.property(fc.array(fc.tuple(key, key)), key, (entries, probe) => {
    const texts = new Map(entries);
    const table = new TextTable(packTexts(texts), (text) => text);
    expect(table.get(probe)).toBe(texts.get(probe));
    expect(table.values()).toEqual([...new Set(texts.values())]);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
