/** Reads the dictionary that a recipe names, and packs it. */
import { z } from "zod";
import { KugiriError } from "../../../document/errors.js";
import { packTexts } from "../../../lexicon/text-table.js";
import { type Character, characterRow, isOpen, MAX_READINGS, type Phrase, phraseRow } from "./dictionary.js";

/** A JSON line for each character or phrase, in either script. The usual reading comes first. */
const entrySchema = z.strictObject({
  form: z.string(),
  readings: z.array(z.string()).min(1),
  /** A character's simplified form, which has an entry too. */
  key: z.string().optional(),
  /** The readings with which a character is not simplified. */
  kept: z.array(z.string()).default([]),
  surname: z.string().optional(),
  /** A phrase in simplified characters. */
  norm: z.string().optional(),
});
type Entry = z.infer<typeof entrySchema>;

/** Until it is narrowed, a character or phrase may have all of its readings. `usual` is the mask of the first. */
export interface Entries {
  characters: Map<string, Character & { usual: number }>;
  /** By their keys. */
  phrases: Map<string, Phrase & { usual: number[] }>;
}

const maskOf = (readings: string[], sound = ""): number =>
  readings.includes(sound) ? 1 << readings.indexOf(sound) : 0;
const toneless = (sound: string): string => sound.normalize("NFD").replace(/\p{M}/gu, "");

function charactersOf(entries: Entry[]): Entries["characters"] {
  const lists = new Map(
    entries.filter(({ form, key = form }) => key === form).map((each) => [each.form, each.readings]),
  );
  for (const { form, key = form, readings } of entries) {
    lists.set(key, [...new Set([...(lists.get(key) ?? []), ...readings])].slice(0, MAX_READINGS));
  }
  const characters: Entries["characters"] = new Map();
  for (const { form, key = form, readings: own, kept, surname } of entries) {
    const readings = lists.get(key) as string[];
    const all = (sounds: string[]): number => sounds.reduce((mask, sound) => mask | maskOf(readings, sound), 0);
    // A dictionary lists few words under each variant, so any of them may lose its tone.
    const free = all([...own, ...own.map(toneless)]) || 1;
    const masks = { free, barred: all(readings) & ~free, kept: all(kept), surname: maskOf(readings, surname) };
    characters.set(form, { form, key, readings, ...masks, usual: maskOf(readings, own[0]) || free & -free });
  }
  return characters;
}

function phrasesOf(entries: Entry[], characters: Entries["characters"]): Entries["phrases"] {
  const phrases: Entries["phrases"] = new Map();
  for (const { form, readings, norm = form } of entries) {
    const letters = [...form].flatMap((each) => characters.get(each) ?? []);
    const ways = readings
      .map((reading) => reading.split(" ").map((sound, place) => maskOf(letters[place]?.readings ?? [], sound)))
      .filter((masks) => masks.length === [...form].length && masks.every(Boolean));
    if (!ways.length) continue;
    const key = letters.map((each) => each.key).join("");
    const phrase = phrases.get(key) ?? { masks: [...ways[0]], text: "", usual: ways[0] };
    for (const masks of ways) for (const [place, mask] of masks.entries()) phrase.masks[place] |= mask;
    const given = [...form].map((each, place) => (letters[place].kept & ways[0][place] ? each : letters[place].key));
    if (!phrases.has(key) && norm !== given.join("")) phrase.text = norm;
    phrases.set(key, phrase);
  }
  return phrases;
}

export function readEntries(text: string): Entries {
  const entries = text.split("\n").flatMap((line, index) => {
    try {
      return line.trim() ? entrySchema.parse(JSON.parse(line)) : [];
    } catch (error) {
      const reason = error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message;
      throw new KugiriError("bad-input", `Line ${index + 1} of the dictionary is not an entry: ${reason}`);
    }
  });
  const isCharacter = ({ form }: Entry): boolean => [...form].length === 1;
  const characters = charactersOf(entries.filter(isCharacter));
  // Of the spellings that share a key, a simplified one decides the normal form.
  const rank = ({ form, norm = form }: Entry): number =>
    Number(form === norm) + Number([...form].every((each) => characters.get(each)?.key === each));
  const phrases = entries.filter((each) => !isCharacter(each)).sort((a, b) => rank(b) - rank(a));
  return { characters, phrases: phrasesOf(phrases, characters) };
}

/** Leaves out each phrase that its characters, and the shorter phrases in it, read in the same way. */
export function packEntries({ characters, phrases }: Entries): Uint8Array {
  const rows = new Map([...characters].map(([form, character]) => [form, characterRow(character)]));
  const free = new Map<string, number>();
  for (const { key, free: mask } of characters.values()) free.set(key, (free.get(key) ?? 0) | mask);

  function isNeeded(key: string, { masks, text }: Phrase): boolean {
    const letters = [...key];
    const settled = letters.map((letter, place) => free.get(letter) === masks[place]);
    for (let first = 0; first < letters.length; first++) {
      for (let end = first + 2; end <= letters.length; end++) {
        const part = letters.slice(first, end).join("");
        const inner = rows.has(part) ? phrases.get(part) : undefined;
        if (!inner) continue;
        if (inner.text || inner.masks.some((mask, place) => mask !== masks[first + place])) return true;
        settled.fill(true, first, end);
      }
    }
    return text !== "" || masks.some(isOpen) || !settled.every(Boolean);
  }

  for (const [key, phrase] of [...phrases].sort(([, a], [, b]) => a.masks.length - b.masks.length)) {
    if (isNeeded(key, phrase)) rows.set(key, phraseRow(phrase));
  }
  return packTexts(rows);
}
