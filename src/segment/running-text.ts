/** Finds and encodes the sentences of a batch of running texts. */
import type { Span } from "../document/document.js";
import { BUNDLE_CHARACTERS } from "./bundles.js";
import { certainEnds, chooseEnds, endScores } from "./end-scores.js";
import type { RawSentence, Reader, Reading, SegmentRequest } from "./reader.js";
import { nextWindow, settledUnits, spansBetween, type Window } from "./windows.js";

/** A line without this has no certain end inside it. */
const INNER_STOP = /[。｡．.！？!?][^\p{L}]{0,16}\p{L}/u;

/** How far one text has been read. */
interface Cursor {
  text: string;
  /** Its place in the batch. */
  owner: number;
  offset: number;
}

/** A stretch of one line that begins where a sentence does. */
interface Passage extends Window {
  text: string;
  cursor: Cursor;
}

/** A sentence of the text at `owner` in the batch. */
export interface FoundSentence extends Span {
  owner: number;
  reading: Reading;
}

function windowAt(cursor: Cursor, offset: number, size?: number): Passage | undefined {
  const { text } = cursor;
  const window = nextWindow(text, offset, size);
  return window && { text, cursor, start: window.start, end: window.end, open: window.open };
}

/**
 * A model that sees no marks, or that counts the length of a line, decides its ends from the whole line. For the others,
 * a line is first cut at its certain ends, and most of its sentences are then encoded only once.
 */
function cutsAtStops({ segmentation }: Reader): boolean {
  return !segmentation.hideMarks && !segmentation.longLines;
}

async function passagesOf(
  window: Passage,
  reader: Reader,
  request: SegmentRequest,
  longest: number,
): Promise<Passage[]> {
  const { text, cursor, start, end, open } = window;
  const [cut] = await reader.cut([window], request);
  const settled = settledUnits(window, cut.units);
  if (open && settled < longest)
    return passagesOf(windowAt(cursor, start, 2 * (end - start)) as Passage, reader, request, longest);
  const certain = cutsAtStops(reader) ? certainEnds(cut, reader.edgesOf(cut), request.dictionary) : [];
  const lasts = certain.filter((last) => last < settled);
  if (!lasts.length) return [window];
  if (!open) lasts.push(cut.units.length - 1);
  return spansBetween(start, cut.units, lasts).map(({ start, end }) => ({ text, cursor, start, end, open: false }));
}

/** The next passages of each text. Only the last of a text can be open, as what follows it depends on the network. */
async function nextPassages(
  cursors: Cursor[],
  reader: Reader,
  request: SegmentRequest,
  longest: number,
): Promise<Passage[]> {
  const passages: Passage[] = [];
  for (const cursor of cursors) {
    const limit = Math.min(cursor.text.length, cursor.offset + BUNDLE_CHARACTERS);
    while (cursor.offset < limit) {
      const window = windowAt(cursor, cursor.offset);
      if (!window) {
        cursor.offset = cursor.text.length;
        break;
      }
      const mayBeCut =
        window.open || (cutsAtStops(reader) && INNER_STOP.test(cursor.text.slice(window.start, window.end)));
      passages.push(...(mayBeCut ? await passagesOf(window, reader, request, longest) : [window]));
      const { open, end } = passages[passages.length - 1];
      if (open) break;
      cursor.offset = end;
    }
  }
  return passages;
}

/**
 * The sentences of `texts`, a batch at a time. A line break always ends one. Each is encoded alone, so that it parses
 * the same wherever it stands.
 */
export async function* findSentences(
  texts: readonly string[],
  reader: Reader,
  request: SegmentRequest,
  longest: number,
): AsyncGenerator<FoundSentence[]> {
  let cursors = texts.map((text, owner): Cursor => ({ text, owner, offset: 0 }));
  while (cursors.length) {
    const passages = await nextPassages(cursors, reader, request, longest);
    const readings = await reader.read(await reader.cut(passages, request), request);
    const found: FoundSentence[] = [];
    const again: (RawSentence & { place: number })[] = [];
    passages.forEach((passage, index) => {
      const { text, cursor, start, open } = passage;
      const reading = readings[index];
      const { encoding, boundaries } = reading;
      const ends = endScores(encoding, encoding.outputs.ends, boundaries, reader.segmentation);
      const lasts = chooseEnds(ends, reader.segmentation, { settled: settledUnits(passage, encoding.units), longest });
      for (const span of spansBetween(start, encoding.units, lasts)) {
        if (open || lasts.length > 1) again.push({ text, start: span.start, end: span.end, place: found.length });
        found.push({ start: span.start, end: span.end, owner: cursor.owner, reading });
        if (open) cursor.offset = span.end;
      }
    });
    const alone = again.length ? await reader.read(await reader.cut(again, request), request) : [];
    for (const [index, { place }] of again.entries()) found[place].reading = alone[index];
    yield found;
    cursors = cursors.filter(({ text, offset }) => offset < Math.min(text.length, request.until ?? Infinity));
  }
}
