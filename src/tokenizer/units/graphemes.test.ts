import fc from "fast-check";
import { expect, test } from "vitest";
import { graphemeEnds } from "./graphemes.js";

const segmenter = new Intl.Segmenter("und", { granularity: "grapheme" });
const reference = (text: string): number[] =>
  Array.from(segmenter.segment(text), ({ index, segment }) => index + segment.length);

/** One or more of each class in UAX #29, and both halves of a surrogate pair. */
const pieces = [
  ..."a #あ漢ｶ　〰〽。\r\n\t\u200b\u0301\u3099\u302a\uff9e\u200d\ufe0f\u20e3\u0600\u0d4e\u0e33\u0903",
  ..."\u1100\u1161\u11a8가각क\u094dष👨🏽❤🇯🇵𠮷\u{e0100}",
  "\ud83d",
  "\udc68",
];
const piece = fc.constantFrom(...pieces);

test("agrees with Intl.Segmenter on short texts", () => {
  const text = fc.array(fc.oneof({ weight: 6, arbitrary: piece }, fc.fullUnicode()), { maxLength: 12, size: "max" });
  const property = fc.property(text, (parts) => {
    expect(graphemeEnds(parts.join(""))).toEqual(reference(parts.join("")));
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

test("agrees on runs and clusters longer than the stretch that it segments at once", () => {
  const run = fc.tuple(fc.array(piece, { minLength: 1, maxLength: 3 }), fc.nat(200));
  const property = fc.property(fc.array(run, { maxLength: 4 }), (runs) => {
    const text = runs.map(([parts, times]) => parts.join("").repeat(times)).join("");
    expect(graphemeEnds(text)).toEqual(reference(text));
  });
  fc.assert(property, { seed: 2, numRuns: 200 });
});

test("agrees on every character of the blocks that it cuts without the segmenter", () => {
  const blocks = [0x0000, 0x3000, 0x3400, 0x9f00, 0xff00];
  const characters = blocks.flatMap((first) => Array.from({ length: 256 }, (_, at) => String.fromCharCode(first + at)));
  for (const character of characters) {
    const text = `あ${character}${character}a\u200d${character}\u0301`;
    expect(graphemeEnds(text)).toEqual(reference(text));
  }
});

test("cuts a long text of Thai", () => {
  expect(graphemeEnds("น้ำ".repeat(70_000))).toEqual(Array.from({ length: 70_000 }, (_, index) => 3 * index + 3));
});

test("every UTF-16 unit is cut as Intl.Segmenter cuts it, beside a letter and a mark", () => {
  for (let block = 0; block < 0x10000; block += 64) {
    const text = Array.from({ length: 64 }, (_, at) => `a${String.fromCharCode(block + at).repeat(2)}\u0e31`).join("");
    expect(graphemeEnds(text)).toEqual(reference(text));
  }
});
