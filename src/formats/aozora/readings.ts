/** Gives words the readings that an author's ruby gives their text, wherever the edges of the two fall. */
import type { Span, Word } from "../../document/document.js";
import { wordRanges } from "../../document/word-ranges.js";
import { alignReading, hasKanji } from "../../script/furigana.js";
import { looseKana, toKatakana } from "../../script/kana.js";
import type { Ruby } from "./markup.js";

/** A stretch of one word that lies wholly inside one ruby, or outside all. */
interface Piece extends Span {
  word: Word;
  ruby?: Ruby;
  /** At first the model's, if that can be told. */
  reading?: string;
}

/** `words` with the readings of `rubies`. Both are in order, with offsets into `text`. */
export function withRuby(words: Word[], rubies: Ruby[], text: string): Word[] {
  const pieces = new Map(words.map((word) => [word, piecesOf(word, rubies, text)]));
  const shares = new Map<Ruby, Piece[]>();
  for (const piece of [...pieces.values()].flat()) {
    if (!piece.ruby) continue;
    const covered = shares.get(piece.ruby) ?? [];
    covered.push(piece);
    shares.set(piece.ruby, covered);
  }
  for (const [ruby, covered] of shares) share(ruby.reading, covered, text);
  const read = words.map((word): Word => {
    const own = pieces.get(word) ?? [];
    if (own.length === 0) return word;
    const { reading: _, ...unread } = word;
    const known = own.every(({ reading }) => reading !== undefined);
    const reading = known ? own.map((piece) => piece.reading).join("") : agreeing(word, own);
    return reading ? { ...word, reading } : unread;
  });
  const rangeOf = wordRanges(words);
  for (const covered of shares.values()) {
    let lead = covered[0];
    for (const piece of covered) {
      if (piece.reading) lead = piece;
      else if (hasKanji(text.slice(piece.start, piece.end))) {
        const { first, last } = rangeOf({ start: lead.start, end: piece.end });
        readAsOne(read.slice(first, last + 1));
      }
    }
  }
  return read;
}

/** The first word takes the reading of them all, and an empty one shows that each other word is read with it. */
function readAsOne([first, ...others]: Word[]): void {
  if (first.reading === undefined) return;
  for (const word of others) {
    first.reading += word.reading ?? "";
    word.reading = "";
  }
}

/** None for a word that no ruby touches. */
function piecesOf(word: Word, rubies: Ruby[], text: string): Piece[] {
  const pieces: Piece[] = [];
  let done = word.start;
  function cut(end: number, ruby?: Ruby): void {
    if (end > done)
      pieces.push({ start: done, end, word, ruby, reading: modelReading(word, { start: done, end }, text) });
    done = Math.max(done, end);
  }
  const { first, last } = wordRanges(rubies)(word);
  for (const ruby of rubies.slice(first, last + 1)) {
    cut(ruby.start);
    cut(Math.min(ruby.end, word.end), ruby);
  }
  if (pieces.length > 0) cut(word.end);
  return pieces;
}

/** Kana read as they are written. Other text has its share of the model's reading, if its edges are those of runs. */
function modelReading(word: Word, { start, end }: Span, text: string): string | undefined {
  const kana = toKatakana(text.slice(start, end));
  if (/^[ァ-ヴー]+$/.test(kana)) return kana;
  if (/^[\p{P}\s]+$/u.test(kana) && kana !== "※") return "";
  if (!word.reading) return undefined;
  let offset = word.start;
  let reading: string | undefined;
  for (const run of alignReading(text.slice(word.start, word.end), word.reading)) {
    if (offset === start) reading = "";
    if (reading !== undefined) reading += run.reading;
    offset += run.text.length;
    if (offset === end) return reading;
  }
  return undefined;
}

/**
 * Shares a ruby among the pieces under it. Those at either end take what the model read, as far as the ruby agrees.
 * The rest is parted at their kana, and what still cannot be parted goes to the first piece that it covers.
 */
function share(reading: string, pieces: Piece[], text: string): void {
  const open = [...pieces];
  let rest = reading;
  const agrees = ({ reading: guess }: Piece, side: "startsWith" | "endsWith"): boolean =>
    open.length > 1 && guess !== undefined && guess.length < rest.length && looseKana(rest)[side](looseKana(guess));
  while (agrees(open[0], "startsWith")) {
    const piece = open.shift() as Piece;
    piece.reading = rest.slice(0, piece.reading?.length);
    rest = rest.slice(piece.reading.length);
  }
  while (agrees(open[open.length - 1], "endsWith")) {
    const piece = open.pop() as Piece;
    const cut = rest.length - (piece.reading?.length ?? 0);
    piece.reading = rest.slice(cut);
    rest = rest.slice(0, cut);
  }
  for (const piece of open) piece.reading = "";
  let offset = open[0].start;
  for (const run of alignReading(text.slice(offset, open[open.length - 1].end), rest)) {
    const end = offset + run.text.length;
    const touched = open.filter((piece) => piece.start < end && piece.end > offset);
    const kanaForKana = run.reading.length === run.text.length && /^[ぁ-ヾ]+$/.test(run.text);
    if (!kanaForKana) (touched[0] ?? open[0]).reading += run.reading;
    else
      for (const piece of touched)
        piece.reading += run.reading.slice(Math.max(0, piece.start - offset), piece.end - offset);
    offset = end;
  }
}

/** For ruby over some of a word's kanji: the model's reading if it begins and ends as the known pieces do. */
function agreeing({ reading = "" }: Word, pieces: Piece[]): string | undefined {
  const known = (some: Piece[]): string => looseKana(some.map((piece) => piece.reading).join(""));
  const unknown = pieces.map((piece) => piece.reading === undefined);
  const opening = known(pieces.slice(0, unknown.indexOf(true)));
  const ending = known(pieces.slice(unknown.lastIndexOf(true) + 1));
  const loose = looseKana(reading);
  const holdsAll = pieces.every((piece) => loose.includes(known([piece])));
  return holdsAll && loose.startsWith(opening) && loose.endsWith(ending) ? reading : undefined;
}
