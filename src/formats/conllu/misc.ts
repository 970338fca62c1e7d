/** The layers that CoNLL-U holds in its MISC column. */
import type { Sentence } from "../../document/document.js";
import type { DeclaredLayers, MiscPlace, MiscValues } from "../declared-layer.js";
import { escapeText, unescapeMisc } from "./spacing.js";

const places = new WeakMap<DeclaredLayers, MiscPlace[]>();

/** The last to be written stands first, so this order sorts the keys. */
function placesOf(layers: DeclaredLayers): MiscPlace[] {
  const known = places.get(layers);
  if (known) return known;
  const sorted = layers.flatMap(({ misc }) => misc ?? []).sort((a, b) => (a.keys[0] < b.keys[0] ? 1 : -1));
  places.set(layers, sorted);
  return sorted;
}

/** Two MISC values as one. */
export function joined(first: string, second: string): string {
  if (first === "_") return second;
  return second === "_" ? first : `${first}|${second}`;
}

/** `misc` without the items that have one of `keys`. */
export function withoutKeys(misc: string, keys: readonly string[]): string {
  if (!mayHold(misc, keys)) return misc;
  const kept = misc.split("|").filter((item) => !keys.includes(item.split("=", 1)[0]));
  return kept.join("|") || "_";
}

function mayHold(misc: string, keys: readonly string[]): boolean {
  for (const key of keys) if (misc.includes(key)) return true;
  return false;
}

/** Sets the fields of every layer that the sentence's MISC holds. */
export function readLayers(layers: DeclaredLayers, sentence: Sentence): void {
  for (const misc of placesOf(layers)) readLayer(sentence, misc);
}

/** Returns whether MISC holds the layer. */
function readLayer(sentence: Sentence, { keys, read }: MiscPlace): boolean {
  if (!read || !sentence.words.some(({ misc = "_" }) => mayHold(misc, keys))) return false;
  const values = sentence.words.map(({ misc = "_" }) => {
    const items = misc.split("|");
    const written = keys.map((key) => items.find((item) => item.startsWith(`${key}=`))?.slice(key.length + 1));
    return written.map((value) => value && unescapeMisc(value));
  });
  if (!values.some((each) => each.some(Boolean))) return false;
  read(sentence, values);
  return true;
}

/** The MISC column of each word: its item of `miscs`, with the layers of `sentence` in it. */
export function miscWithLayers(layers: DeclaredLayers, sentence: Sentence, miscs: readonly string[]): string[] {
  const all = miscs.slice();
  for (const place of placesOf(layers)) {
    const { keys, write } = place;
    const values = write(sentence);
    if (!values || isWritten(sentence, place, values)) continue;
    for (let index = 0; index < all.length; index++) {
      // Only a word's own MISC can already hold the keys.
      const others = sentence.words[index].misc ? withoutKeys(all[index], keys) : all[index];
      all[index] = joined(itemsOf(keys, values[index]), others);
    }
  }
  return all;
}

function itemsOf(keys: readonly string[], values: MiscValues): string {
  let items = "_";
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    if (value) items = joined(items, `${keys[index]}=${escapeText(value)}`);
  }
  return items;
}

/** Whether the words' own MISC already says what `values` do. It then stays as it was spelled. */
function isWritten(sentence: Sentence, misc: MiscPlace, values: MiscValues[]): boolean {
  if (sentence.words.some((word) => word.misc === undefined)) return false;
  const words = sentence.words.map(({ id, form, start, end, lemma, misc }) => {
    return { id, form, start, end, lemma, feats: {}, misc };
  });
  const bare = { start: sentence.start, end: sentence.end, words };
  return readLayer(bare, misc) && JSON.stringify(misc.write(bare)) === JSON.stringify(values);
}
