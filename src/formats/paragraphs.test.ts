import fc from "fast-check";
import { expect, test } from "vitest";
import { collect, parsed } from "../../test/documents.js";
import { LINE_LIMIT } from "./line-limit.js";
import { readParagraphs, unwrap } from "./paragraphs.js";

test("joins lines up to a blank one, and gives each block as soon as it ends", async () => {
  expect(await collect(readParagraphs([["", "a"], [" b", "　", "", "c"], ["d"]]))).toEqual([
    [{ text: "a\n b", line: 2 }],
    [{ text: "c\nd", line: 6 }],
  ]);
});

test("refuses a block past the limit, naming its first line", async () => {
  const half = "a".repeat(LINE_LIMIT / 2);
  const reading = collect(readParagraphs([["a", "", half, half]]));
  await expect(reading).rejects.toMatchObject({ code: "paragraph-too-long", place: { line: 3 } });
});

test.each([
  ["東 \n　 京", "東京"],
  ["コンピュー\r\nター", "コンピューター"],
  ["𠮷\n𠮷", "𠮷𠮷"],
  ["iPhone\nを、\nPC", "iPhoneを、PC"],
  ["そう…\n…だ", "そう……だ"],
  ["สวัส\nดี", "สวัสดี"],
  ["New \n  York", "New York"],
  ["said…\n“yes”", "said… “yes”"],
  ["đi\nhọc", "đi học"],
  ["大韓\n민국", "大韓 민국"],
  [" 東  京\t", " 東  京\t"],
])("unwraps %j", (text, expected) => {
  expect(unwrap(text).text).toBe(expected);
});

test("restores every span, with no wrap at its edges", () => {
  const { text, restore } = unwrap("東\n 京の\n雨");
  const document = parsed(text, ["東京", "の", "雨"]);
  Object.assign(document.sentences[0], {
    phrase: { label: "NP", start: 0, end: 4, children: [{ label: "PP", start: 0, end: 3, children: [] }] },
    bunsetsu: [{ start: 3, end: 4, head: -1 }],
    predicates: [{ start: 3, end: 4, frame: "1", args: [{ role: "Arg1", start: 0, end: 3 }] }],
  });
  expect(restore(document)).toMatchObject({
    text: "東\n 京の\n雨",
    sentences: [
      {
        end: 7,
        words: [{ form: "東京", start: 0, end: 4 }, { start: 4, end: 5 }, { start: 6 }],
        phrase: { end: 7, children: [{ end: 5 }] },
        bunsetsu: [{ start: 6, end: 7 }],
        predicates: [{ start: 6, args: [{ end: 5 }] }],
      },
    ],
  });
});

test("puts every character but white space back in its place", () => {
  const character = fc.constantFrom("a", "あ", "𠮷", "…", " ", "　", "\n");
  const property = fc.property(fc.stringOf(character, { maxLength: 20, size: "max" }), (body) => {
    const original = `${body}。`;
    const { text, restore } = unwrap(original);
    const [{ words }] = restore(parsed(text, text.match(/\S/gu) ?? [])).sentences;
    const expected = Array.from(original.matchAll(/\S/gu), ({ 0: form, index }) => [form, index, index + form.length]);
    expect(words.map(({ form, start, end }) => [form, start, end])).toEqual(expected);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
