/** Made when first needed, as that takes as long as parsing a page. */
let segmenter: Intl.Segmenter | undefined;

const OTHER = 0;
/** Starts a cluster unless an `OTHER` stands before it: Latin, common signs, Thai letters, kana, Han and wide forms. */
const BASE = 1;
/** Joins any `BASE` or `MARK` before it. */
const MARK = 2;

const KINDS = new Uint8Array(0x10000);
for (const [kind, ranges] of [
  [BASE, " ~\u00a0\u00ac\u00ae\u024f\u0391\u03c9\u0e01\u0e5b\u1e00\u1eff\u2010\u2027\u2030\u205e\u2100\u27bf"],
  [BASE, "\u3000\u3029\u3041\u3096\u309b\u30ff\u3400\u9fff\uff01\uff9d"],
  [MARK, "\u0300\u036f\u0e31\u0e31\u0e33\u0e3a\u0e47\u0e4e\u3099\u309a\uff9e\uff9f"],
] as const) {
  for (let at = 0; at < ranges.length; at += 2) KINDS.fill(kind, ranges.charCodeAt(at), ranges.charCodeAt(at + 1) + 1);
}

/** `Intl.Segmenter` is quadratic in the length of its input on Node 20, so it is given this much at a time. */
const STRETCH = 256;

/** Writes the offset after each grapheme cluster of `text` into `ends`, and returns their number. Linear. */
export function writeGraphemeEnds(text: string, ends: Int32Array): number {
  let count = 0;
  let start = 0;
  let isPlain = true;
  let before = OTHER;
  for (let at = 0; at <= text.length; at++) {
    const kind = at < text.length ? KINDS[text.charCodeAt(at)] : BASE;
    if (kind === BASE && at > start && (before !== OTHER || at === text.length)) {
      if (isPlain) ends[count++] = at;
      else count = segmentInto(ends, count, text, start, at);
      start = at;
      isPlain = true;
    }
    if (kind === OTHER) isPlain = false;
    before = kind;
  }
  return count;
}

export function graphemeEnds(text: string): number[] {
  const ends = new Int32Array(text.length);
  return Array.from(ends.subarray(0, writeGraphemeEnds(text, ends)));
}

function segmentInto(ends: Int32Array, count: number, text: string, start: number, end: number): number {
  segmenter ??= new Intl.Segmenter("und", { granularity: "grapheme" });
  let stretch = STRETCH;
  while (start < end) {
    let stop = Math.min(end, start + stretch);
    if ((text.codePointAt(stop - 1) ?? 0) > 0xffff) stop++;
    let next = start;
    for (const { index, segment } of segmenter.segment(text.slice(start, stop))) {
      const clusterEnd = start + index + segment.length;
      if (clusterEnd === stop && stop < end) break;
      ends[count++] = clusterEnd;
      next = clusterEnd;
      if (stretch > STRETCH) break;
    }
    stretch = next === start ? stretch * 2 : STRETCH;
    start = next;
  }
  return count;
}
