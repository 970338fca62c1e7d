import { statSync } from "node:fs";
import type { KugiriError } from "../document/errors.js";
import { type PackedDictionary, packDictionary } from "../segment/dictionary.js";
import { readText } from "./lines.js";

const ADVICE = 'Save it as UTF-8; in Excel, as "CSV UTF-8".';

/** A list of words. `encoding` is that of the text to parse, and the list is read in it only if it is not Unicode. */
export function readList(file: string, encoding?: string): Promise<string> {
  return readText(file, { advice: ADVICE }).catch((error: KugiriError) => {
    if (encoding === undefined || error.code !== "wrong-encoding") throw error;
    // A pipe would be empty the second time.
    if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw error;
    return readText(file, { encoding, advice: ADVICE });
  });
}

export async function readDictionary(file: string, encoding?: string): Promise<PackedDictionary> {
  const { fromDictionary } = await import("../formats/dictionary.js");
  return packDictionary(fromDictionary(await readList(file, encoding), { file }));
}
