import { expect, test } from "vitest";
import { conjugate, conjugationTypeOf, deconjugate } from "./conjugation.js";

const WORDS = [
  ["ググる", "五段-ラ行", "ググら ググり ググっ ググれ ググろう"],
  ["ふぁぼる", "五段-ラ行", "ふぁぼっ"],
  ["歩く", "五段-カ行", "歩か 歩い 歩け 歩こう"],
  ["連れて行く", "五段-カ行", "連れて行っ"],
  ["泳ぐ", "五段-ガ行", "泳い 泳ごう"],
  ["ポチす", "五段-サ行", "ポチさ ポチし"],
  ["払う", "五段-ワア行", "払わ 払っ 払おう"],
  ["バズめる", "下一段-マ行", "バズめ バズめろ バズめよう"],
  ["デプロイする", "サ行変格", "デプロイし デプロイさ デプロイすれ"],
  ["やってくる", "カ行変格", "やってき やってこい"],
  ["エモい", "形容詞", "エモく エモかっ エモけれ"],
];

test.each(WORDS)("%s conjugates as %s, and back", (lemma, type, forms) => {
  for (const form of forms.split(" ")) {
    expect(conjugate(lemma, type).map((each) => each.form)).toContain(form);
    expect(deconjugate(form, type)[0].lemma).toBe(lemma);
  }
});

test("readings conjugate with their words", () => {
  expect(conjugate("来る", "カ行変格", "くる")).toContainEqual({
    form: "来",
    inflection: "未然形-一般",
    reading: "コ",
  });
  expect(conjugate("書く", "五段-カ行", "カク")).toContainEqual({
    form: "書い",
    inflection: "連用形-イ音便",
    reading: "カイ",
  });
});

test("a type that does not fit gives no forms", () => {
  expect(conjugate("ググる", "五段-カ行")).toEqual([]);
  expect(conjugate("ググる", "constructor")).toEqual([]);
  expect(conjugationTypeOf("動詞-一般-五段-ワア行")).toBe("五段-ワア行");
  expect(conjugationTypeOf("名詞-普通名詞-サ変可能")).toBeUndefined();
});
