import fc from "fast-check";
import { expect, test } from "vitest";
import { idTensor } from "./network.js";
import { inGroups } from "./padded-groups.js";

const port = (name, type, ...shape) => ({ name, type, shape });
const INPUTS = [port("states", "uint8", "calls", "states", 1), port("ids", "int32", "calls", "ids")];
const OUTPUTS = [
  port("pairs", "float32", "calls", "ids", "ids+1"),
  port("sums", "float32", "calls", 1),
  port("shared", "float32", 2),
];
const SHARED = { data: Float32Array.of(1, 2), dims: [2] };

const pairsOf = (ids) => [...ids].flatMap((row) => [0, ...ids].map((column) => 100 * row + column));
const sumOf = (states) => [...states].reduce((a, b) => a + b, 0);
const rowsOf = ({ data, dims: [count, length] }) =>
  Array.from({ length: count }, (_, index) => data.subarray(index * length, (index + 1) * length));

/** Records the shapes that it is called with. */
function graph(shapes = []) {
  async function run({ states, ids }) {
    const [count, length] = ids.dims;
    shapes.push([count, length, states.dims[1]]);
    return {
      pairs: { data: Float32Array.from(rowsOf(ids).flatMap(pairsOf)), dims: [count, length, length + 1] },
      sums: { data: Float32Array.from(rowsOf(states), sumOf), dims: [count, 1] },
      shared: SHARED,
    };
  }
  const grouped = inGroups(run, INPUTS, OUTPUTS);
  const inputsOf = ([ids, states]) => ({
    ids: idTensor(ids),
    states: { data: Uint8Array.from(states), dims: [states.length, 1] },
  });
  return (items) => grouped(items.map(inputsOf));
}

test("each item gets its own outputs, without padding", async () => {
  const list = fc.array(fc.nat(99), { minLength: 1, maxLength: 30, size: "max" });
  const property = fc.asyncProperty(fc.array(fc.tuple(list, list), { maxLength: 60, size: "max" }), async (calls) => {
    const run = graph();
    expect(await run(calls)).toEqual(
      calls.map(([ids, states]) => ({
        pairs: { data: Float32Array.from(pairsOf(ids)), dims: [ids.length, ids.length + 1] },
        sums: { data: Float32Array.of(sumOf(states)), dims: [1] },
        shared: SHARED,
      })),
    );
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
});

test("items of like size share a call, and a large input is never padded to", async () => {
  const shapes = [];
  const run = graph(shapes);
  const sizes = [[2, 50_000], [300, 5], ...Array(100).fill([2, 5])];
  await run(sizes.map((pair) => pair.map((size) => Array(size).fill(1))));
  expect(shapes).toEqual([
    [1, 300, 5],
    [4, 2, 50_000],
    [97, 2, 5],
  ]);
});

test("an input that may not be padded is grouped only with those of its length", async () => {
  const shapes = [];
  const run = inGroups(
    async ({ ids, picks }) => shapes.push([...ids.dims, picks.dims[1]]) && {},
    [port("ids", "int32", "calls", "=ids"), port("picks", "int32", "calls", "picks")],
    [],
  );
  const item = (ids, picks) => ({ ids: idTensor(Array(ids).fill(1)), picks: idTensor(Array(picks).fill(0)) });
  await run([item(5, 3), item(6, 4), item(5, 2), item(6, 4), item(5, 1)]);
  expect(shapes).toEqual([
    [2, 6, 4],
    [3, 5, 3],
  ]);
});

test("an abort stops a batch between two calls", async () => {
  const controller = new AbortController();
  let calls = 0;
  async function call() {
    controller.abort(new Error(`after call ${++calls}`));
    return {};
  }
  const batch = [5000, 5].map((length) => ({ ids: idTensor(Array(length).fill(1)) }));
  await expect(inGroups(call, [INPUTS[1]], [])(batch, controller.signal)).rejects.toThrow("after call 1");
  expect(calls).toBe(1);
});
