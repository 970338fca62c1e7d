/** How a component stores a thesaurus of predicates, and the frames that it names. */
import { packTexts } from "../../lexicon/text-table.js";

export const THESAURUS_FILE = "thesaurus.bin";
export const FRAMES_FILE = "frames.bin";

/** Keeps each of the `lines` under the predicate that stands before its first tab. */
export function packThesaurusLines(lines: string): Uint8Array {
  return packTexts(new Map((lines ? lines.split("\n") : []).map((line) => [line.slice(0, line.indexOf("\t")), line])));
}

/** Keeps each frame as JSON, under its id. */
export function packFrames(frames: Record<string, unknown>): Uint8Array {
  return packTexts(new Map(Object.entries(frames).map(([id, frame]) => [id, JSON.stringify(frame)])));
}
