import { expect, test } from "vitest";
import { seededRandom } from "../../../encoders/hash.js";
import { fillersOf } from "./decoding.js";
import { PAIR_COLUMNS } from "./encoding.js";

/** `rows` are a predicate, a chunk, and the odds of が and を. */
function decode(rows) {
  const pairs = Int32Array.from(rows.flatMap((row) => [...row.slice(0, 2), ...Array(PAIR_COLUMNS - 2).fill(0)]));
  const data = Float32Array.from(rows.flatMap((row) => row.slice(2).map(Math.log)));
  return fillersOf(pairs, { data, dims: [rows.length, 2] }, ["が", "を"]);
}

test("a chunk that two cases want goes to the surer, and an unlikely case stays empty", () => {
  const found = decode([
    [2, 0, 9, 0.1],
    [2, 1, 10, 98.9],
    [3, 0, 0.4, 0.1],
  ]);
  expect([...found]).toEqual([
    [
      2,
      [
        { chunk: 1, case: "を", probability: expect.closeTo(0.989) },
        { chunk: 0, case: "が", probability: expect.closeTo(0.45) },
      ],
    ],
    [3, []],
  ]);
});

test("no case or chunk is used twice, and a case with better than even odds and no rival is taken", () => {
  const random = seededRandom(1);
  for (let trial = 0; trial < 300; trial++) {
    const rows = [0, 1, 2].map((chunk) => [9, chunk, Math.exp(8 * random() - 5), Math.exp(8 * random() - 5)]);
    const taken = decode(rows).get(9);
    expect(new Set(taken.map(({ chunk }) => chunk)).size).toBe(taken.length);
    expect(new Set(taken.map((each) => each.case)).size).toBe(taken.length);
    const total = 1 + rows.reduce((sum, row) => sum + row[2], 0);
    const sure = rows.find((row) => row[2] / total > 0.5);
    if (sure) expect(taken.map(({ chunk }) => chunk)).toContain(sure[1]);
  }
});
