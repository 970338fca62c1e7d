import { expect, test } from "vitest";
import { rules } from "./rules.js";

test.each([
  ["バズった投稿", "ズっ"],
  ["メモっといて", "モっ"],
  ["サボっちゃう", "ボっ"],
  ["パニクってる", "クっ"],
  ["エモい曲", "モい"],
  ["ウザいです", "ザい"],
  ["キモい", "モい"],
  ["ママったら", undefined],
  ["グっとくる", undefined],
  ["テストって何", undefined],
  ["ネコいる", undefined],
  ["マジいーね", "いー"],
  ["テストいよいよ明日", undefined],
])("in %s, no word edge cuts %s", (text, uncut) => {
  expect(new RegExp(rules.table.uncut).exec(text)?.[0]).toBe(uncut);
});
