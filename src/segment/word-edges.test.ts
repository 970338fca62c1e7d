import fc from "fast-check";
import { expect, test } from "vitest";
import { viterbi } from "../decode/viterbi.js";
import { CUT, constrain, FREE, INSIDE, JOINED } from "./word-edges.js";

const LENGTH = 6;

test("the decoder finds the best of the cuts that keep the fixed edges", () => {
  const scores = fc.array(fc.integer({ min: -9, max: 9 }), { minLength: 3 * LENGTH, maxLength: 3 * LENGTH });
  const fixed = fc.array(fc.constantFrom(FREE, CUT, JOINED), { minLength: LENGTH - 1, maxLength: LENGTH - 1 });
  const property = fc.property(scores, fixed, (data, inner) => {
    const edges = Uint8Array.from([FREE, ...inner]);
    const total = (labels) => labels.reduce((sum, label, unit) => sum + data[3 * unit + label], 0);
    const keepsEdges = (labels) => edges.every((edge, unit) => edge !== (labels[unit] === INSIDE ? CUT : JOINED));
    const every = Array.from({ length: 2 ** (LENGTH - 1) }, (_, bits) => {
      const joined = (unit) => unit > 0 && (bits >> (unit - 1)) & 1;
      return Array.from(edges, (_, unit) => (joined(unit) ? INSIDE : joined(unit + 1)));
    });
    const found = [...viterbi(constrain({ data: Float32Array.from(data), dims: [LENGTH, 3] }, edges).data, 1)];
    expect(keepsEdges(found)).toBe(true);
    expect(total(found)).toBe(Math.max(...every.filter(keepsEdges).map(total)));
  });
  fc.assert(property, { seed: 1 });
});
