import fc from "fast-check";
import { expect, test } from "vitest";
import { joinCalls } from "./joined-calls.js";
import { idTensor } from "./network.js";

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
  const joined = joinCalls(run, INPUTS, OUTPUTS);
  return (ids, states) =>
    joined({ ids: idTensor(ids), states: { data: Uint8Array.from(states), dims: [states.length, 1] } });
}

test("each call gets its own outputs, without padding", async () => {
  const list = fc.array(fc.nat(99), { minLength: 1, maxLength: 30, size: "max" });
  const property = fc.asyncProperty(fc.array(fc.tuple(list, list), { maxLength: 60, size: "max" }), async (calls) => {
    const run = graph();
    expect(await Promise.all(calls.map(([ids, states]) => run(ids, states)))).toEqual(
      calls.map(([ids, states]) => ({
        pairs: { data: Float32Array.from(pairsOf(ids)), dims: [ids.length, ids.length + 1] },
        sums: { data: Float32Array.of(sumOf(states)), dims: [1] },
        shared: SHARED,
      })),
    );
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
});

test("calls of like size share a run, and a large input is never padded to", async () => {
  const shapes = [];
  const run = graph(shapes);
  const sizes = [[2, 50_000], [300, 5], ...Array(100).fill([2, 5])];
  await Promise.all(sizes.map(([ids, states]) => run(Array(ids).fill(1), Array(states).fill(1))));
  expect(shapes).toEqual([
    [1, 300, 5],
    [4, 2, 50_000],
    [97, 2, 5],
  ]);
});

test("an input that may not be padded is joined only with those of its length", async () => {
  const shapes = [];
  const run = joinCalls(
    async ({ ids, picks }) => shapes.push([...ids.dims, picks.dims[1]]) && {},
    [port("ids", "int32", "calls", "=ids"), port("picks", "int32", "calls", "picks")],
    [],
  );
  const call = (ids, picks) => run({ ids: idTensor(Array(ids).fill(1)), picks: idTensor(Array(picks).fill(0)) });
  await Promise.all([call(5, 3), call(6, 4), call(5, 2), call(6, 4), call(5, 1)]);
  expect(shapes).toEqual([
    [2, 6, 4],
    [3, 5, 3],
  ]);
});

test("a failure reaches every caller, and later calls still run", async () => {
  let runs = 0;
  const run = joinCalls(() => (runs++ ? Promise.resolve({}) : Promise.reject(new Error("broken"))), [INPUTS[1]], []);
  const settled = await Promise.allSettled([1, 2].map((id) => run({ ids: idTensor([id]) })));
  expect(settled.map(({ status }) => status)).toEqual(["rejected", "rejected"]);
  expect(await run({ ids: idTensor([3]) })).toEqual({});
});
