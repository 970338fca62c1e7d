import { expect, test } from "vitest";
import { CaseTally } from "./cases.js";

const at = (start, end = start + 1) => ({ start, end });
const phrase = (name, start, end, kind) => ({ case: name, start, end, kind });
const filled = (name, head) => ({ case: name, head: at(head) });

test("a slot counts once, and is right if its head lies in any gold phrase of its case", () => {
  const gold = [
    {
      ...at(10, 13),
      type: "verb",
      args: [phrase("が", 0, 2, "zero"), phrase("が", 2, 4, "dep"), phrase("を", 5, 8, "overt")],
    },
    { ...at(15, 17), type: "adjective", args: [phrase("が", 0, 2, "zero"), phrase("で", 5, 8, "overt")] },
    { ...at(20, 22), type: "noun", args: [phrase("が", 0, 2, "dep")] },
  ];
  const system = [
    { ...at(9, 11), args: [filled("を", 5)] },
    { ...at(11, 14), args: [filled("が", 1), filled("を", 8), filled("に", 6), filled("で", 7)] },
    { ...at(20, 22), args: [filled("が", 0)] },
    { ...at(30, 31), args: [filled("が", 0)] },
  ];
  const tally = new CaseTally(true);
  tally.add(gold, system);
  tally.add([], []);
  const scores = tally.scores();
  expect(scores.Cases).toMatchObject({ correct: 1, gold: 3, system: 3, f1: expect.closeTo(100 / 3) });
  expect(Object.values(scores.ByCase).map(({ correct, gold, system }) => [correct, gold, system])).toEqual([
    [1, 2, 1],
    [0, 1, 1],
    [0, 0, 1],
  ]);
  expect(scores.ByKind).toEqual({
    overt: { recall: 0, correct: 0, gold: 1 },
    dep: { recall: 100, correct: 1, gold: 1 },
    zero: { recall: 0, correct: 0, gold: 1 },
  });
  expect([0, 1].map((text) => tally.texts.at(text).gold)).toEqual([3, 0]);
});
