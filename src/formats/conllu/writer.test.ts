import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { corpus, hasCorpora } from "../../../test/corpora.js";
import { conllu, parsed } from "../../../test/documents.js";
import { udvalidate } from "../../../test/reference-tools.js";
import type { Document } from "../../document/document.js";
import { trimSpace } from "../../document/white-space.js";
import { readText } from "../../io/lines.js";
import { fromConllu, toConllu } from "../../library.js";
import { unwrap } from "../paragraphs.js";
import { spacesBetween, unescapeMisc } from "./spacing.js";
import { withRequiredComments } from "./writer.js";

const rewrite = (text: string): string => fromConllu(text).reduce((all, document) => all + toConllu(document), "");

describe("a sentence that was read", () => {
  test("is written as it stood", () => {
    const text =
      conllu("# only a comment") +
      conllu(
        "#text=not the tokens",
        "0.1 e _ _ _ _ _ _ 0:root _",
        "1-2 don't _ _ _ Typo=Yes _ _ _ SpaceAfter=No",
        "1 do do AUX VBP Z=1|A=2 2 aux 2:aux _",
        "2 n't not PART RB _ 1 dep _ _",
        "2.1 e e X _ A=1 _ _ 1:dep CopyOf=1",
        "2.2 e _ _ _ _ _ _ 1:dep _",
        "3 か\u3099~ _ _ _ _ _ _ _ _",
      );
    expect(rewrite(text)).toBe(text);
  });

  test("gets the comments that it lacks, and NFC when asked", () => {
    const rows = ["1 か\u3099 か\u3099 X _ _ 0 root _ SpacesAfter=\\n", "2 b _ X _ _ 1 dep _ _"];
    const complete = withRequiredComments(fromConllu(conllu("# note", ...rows))[0], { id: "7" });
    expect(withRequiredComments(complete, { id: "8" })).toEqual(complete);
    const first = "1 が が X _ _ 0 root _ SpacesAfter=\\n|Original=\\u304B\\u3099";
    expect(toConllu(complete, { nfc: true })).toBe(conllu("# note", "# sent_id = 7", "# text = が b", first, rows[1]));
  });

  const treebanks = hasCorpora ? readdirSync(corpus("ud"), { recursive: true, encoding: "utf8" }) : [];
  test.for(treebanks.filter((file) => file.endsWith(".conllu.gz")))("%s", async (file) => {
    const text = await readText(corpus(`ud/${file}`));
    expect(rewrite(text) === text.replace(/\n{3,}/g, "\n\n")).toBe(true);
  });
});

describe("a parsed sentence", () => {
  test("gets ids, text, spacing and sorted features", () => {
    const document = parsed("　雨だ。 a b\tc", ["雨", "だ", "。"], ["a", "b", "c"]);
    document.sentences[0].words[0].feats = { NumType: "Card", Number: "Sing" };
    expect(toConllu(document, { id: "my file/3" })).toBe(
      conllu(
        "# sent_id = my_file_3",
        "# text = 雨だ。",
        "1 雨 雨 X _ Number=Sing|NumType=Card 3 dep _ SpaceAfter=No|SpacesBefore=\u3000|GapBefore=\\u3000",
        "2 だ だ X _ _ 3 dep _ SpaceAfter=No",
        "3 。 。 X _ _ 0 root _ _",
        "",
        "# sent_id = my_file_3-2",
        "# text = a b\tc",
        "1 a a X _ _ 3 dep _ _",
        "2 b b X _ _ 3 dep _ SpacesAfter=\\t",
        "3 c c X _ _ 0 root _ SpaceAfter=No",
      ),
    );
  });

  test("puts the spacing of a multiword token on the token", () => {
    const document = parsed("イタカㇱ。", ["イタ", "カㇱ", "。"]);
    const [sentence] = document.sentences;
    sentence.multiwords = [{ first: 1, last: 2, form: "イタカㇱ" }];
    Object.assign(sentence.words[0], { form: "イタㇰ", lemma: "itak", end: 4 });
    Object.assign(sentence.words[1], { form: "アㇱ", lemma: "as", start: 0 });
    const rows = [
      "1-2 イタカㇱ _ _ _ _ _ _ _ SpaceAfter=No",
      "1 イタㇰ itak X _ _ 3 dep _ _",
      "2 アㇱ as X _ _ 3 dep _ _",
    ];
    const last = "3 。 。 X _ _ 0 root _ SpaceAfter=No";
    expect(toConllu(document)).toBe(conllu("# sent_id = 1", "# text = イタカㇱ。", ...rows, last));
  });

  test("leaves line wraps out of its text", { tags: "slow" }, () => {
    const { text, restore } = unwrap("東\n京の\n  雨 New\nYork");
    const written = toConllu(restore(parsed(text, ["東京", "の", "雨", "New", "York"])));
    expect(written).toContain("# text = 東京の雨 New York\n1\t東京\t");
    expect(udvalidate(written)).toBe("");
  });

  test.each([
    ["\u3000", "SpacesAfter=\u3000|GapAfter=\\u3000", "_"],
    ["\u3000\u3000\u3000", "SpacesAfter=\u3000\\s\u3000|GapAfter=\\u3000\\u3000\\u3000", "_"],
    [" \u2028", "SpacesAfter=\\s\\n|GapAfter=\\s\\u2028", "_"],
    ["\r\n", "SpaceAfter=No", "SpacesBefore=\\r\\n"],
  ])("writes the gap %j with UD's escapes alone", (gap, left, right) => {
    const [{ sentences }] = fromConllu(toConllu(parsed(`雨${gap}雪 `, ["雨", "雪"])));
    expect(sentences[0].words.map(({ misc }) => misc)).toEqual([left, right]);
    expect(spacesBetween(left, right)).toBe(gap);
  });

  test("may start with U+FEFF", () => {
    const written = toConllu(parsed("雨。\ufeff雪。", ["雨", "。"], ["\ufeff雪", "。"]));
    expect(fromConllu(written, { trees: true }).map(({ text }) => text)).toEqual(["雨。", "\ufeff雪。"]);
  });

  test("is nothing for blank text", () => {
    expect(toConllu({ text: " ", sentences: [] })).toBe("");
  });

  /** The text as the token rows give it back. */
  function rebuild(written: string): string {
    const words = fromConllu(written, { trees: true }).flatMap(({ sentences }) => sentences[0].words);
    const parts = words.map(({ form, misc = "" }) => {
      const value = (name: string): string =>
        unescapeMisc(new RegExp(`(?:^|\\|)${name}=([^|]*)`).exec(misc)?.[1] ?? "");
      const after = value("CorrectSpaceAfter") ? "" : spacesBetween(misc, "_");
      return spacesBetween("SpaceAfter=No", misc) + (value("Original") || form) + after;
    });
    return parts.join("");
  }

  function expectValidAndComplete(documents: Document[]): void {
    const written = documents.map((document, index) => toConllu(document, { id: String(index) }));
    expect(udvalidate(written.join(""))).toBe("");
    expect(written.join("")).not.toMatch(/Spaces(After|Before)=[^|\n]*\\u|SpaceAfter=No.*SpacesAfter/);
    expect(written.map(rebuild)).toEqual(documents.map(({ text }) => text));
  }

  function fromParts(sentences: string[][]): Document[] {
    const forms = sentences.map((parts) => parts.map(trimSpace).filter(Boolean)).filter((list) => list.length > 0);
    return forms.length > 0 ? [parsed(sentences.flat().join(""), ...forms)] : [];
  }

  test("is valid and loses nothing, whatever its text", { tags: "slow" }, () => {
    const awkward = [
      ..." \t\n\r\v\f\x85\xa0\u2000\u2028\u3000\0\x1c\x1f\ufeff\ufffd\u200b_#=|\\aeか\u3099\u0301\u0316\u0338",
      ..."\u1100\u1161\u11a8\u0b47\u0b3e\u212b\ufa10𠮷",
      "\udc00",
      "NoSpaceAfter=Yes",
    ];
    const part = fc.stringOf(fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...awkward) }, fc.fullUnicode()), {
      maxLength: 3,
    });
    const samples = fc.sample(fc.array(fc.array(part, { maxLength: 6 }), { maxLength: 2 }), { seed: 1, numRuns: 1500 });
    expectValidAndComplete(samples.flatMap(fromParts));
  });

  test.skipIf(!hasCorpora)(
    "is valid for the awkward cases, as one word or cut at every character",
    () => {
      const lines = readFileSync(corpus("../cases/awkward-text.jsonl"), "utf8").trimEnd().split("\n");
      const texts: string[] = lines.map((line) => JSON.parse(line).text);
      expectValidAndComplete(texts.flatMap((text) => [...fromParts([[text]]), ...fromParts([[...text]])]));
    },
    60_000,
  );

  test("can be told from an invalid one by the validator", { tags: "slow" }, () => {
    expect(udvalidate(toConllu(parsed("が", ["が"])).normalize("NFD"))).toContain("unicode-normalization");
  });
});
