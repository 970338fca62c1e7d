import { expect, test } from "vitest";
import { seededRandom } from "../encoders/hash.js";
import { fromWords } from "../formats/words.js";
import { pairedBootstrap } from "./bootstrap.js";
import { DependencyTally } from "./conll18.js";
import { scoreCounts, Tally } from "./score.js";
import { SpanTally } from "./spans.js";

const tally = (...rows) => rows.map(([correct, gold, system]) => ({ correct, gold, system }));
const rowsOf = (kept) => Array.from({ length: kept.sentences }, (_, index) => kept.at(index));
function tallied(rows) {
  const kept = new Tally(true);
  for (const counts of rows) kept.push(counts);
  return kept;
}
const compare = (a, b, seed = 1) =>
  pairedBootstrap({ F: tallied(a) }, { F: tallied(b) }, { samples: 20_000, random: seededRandom(seed) }).F;

const A = tally([3, 5, 5], [1, 4, 2], [6, 7, 8], [2, 2, 3], [0, 3, 1]);
const B = tally([5, 5, 5], [2, 4, 4], [5, 7, 7], [2, 2, 2], [2, 3, 3]);

test("the interval and p are those of all possible test sets", () => {
  const differences = Array.from({ length: 5 ** 5 }, (_, code) => {
    const drawn = [...code.toString(5).padStart(5, "0")];
    const [a, b] = [A, B].map((system) => scoreCounts(tallied(drawn.map((sentence) => system[sentence])).total).f1);
    return b - a;
  }).sort((a, b) => a - b);
  const share = (test) => differences.filter(test).length / differences.length;
  const { difference, interval, p } = compare(A, B);
  expect(difference).toBeCloseTo((100 * 32) / 42 - (100 * 24) / 40);
  expect(p).toBeCloseTo(2 * share((each) => each <= 0), 1.7);
  expect(share((each) => each < interval[0])).toBeCloseTo(0.025, 1.7);
  expect(share((each) => each > interval[1])).toBeCloseTo(0.025, 1.7);
});

test("a system does not differ from itself, and the order of two only changes the sign", () => {
  expect(compare(A, A)).toMatchObject({ difference: 0, interval: [0, 0], p: 1 });
  const { interval, p } = compare(A, B);
  expect(compare(B, A)).toMatchObject({ interval: [-interval[1], -interval[0]], p });
});

test("the seed decides the draws", () => {
  expect(compare(A, B, 7)).toEqual(compare(A, B, 7));
  expect(compare(A, B, 7).p).not.toBe(compare(A, B, 8).p);
});

test("a system's words count in the gold sentence where they start, whatever its own sentences", () => {
  const lines = (...each) => each.map((line) => fromWords(line));
  const counted = new DependencyTally(true);
  counted.add(lines("猫 が 走る", "犬 も"), lines("猫 が", "走る犬 も"));
  expect(rowsOf(counted.tallies.Words)).toEqual(tally([2, 3, 3], [1, 2, 1]));
  expect(rowsOf(counted.tallies.Sentences)).toEqual(tally([0, 1, 2], [0, 1, 0]));
});

test("spans count in their own text", () => {
  const span = { start: 0, end: 2, label: "ORG" };
  const counted = new SpanTally(true);
  counted.add([span], [span]);
  counted.add([], [span]);
  counted.add([span], []);
  expect(rowsOf(counted.texts)).toEqual(tally([1, 1, 1], [0, 0, 1], [0, 1, 0]));
});
