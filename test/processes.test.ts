// @module-tag slow
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { environment, kugiri, scratch } from "./cli.js";
import { SMALL_TREEBANK } from "./small-treebank.js";
import { tinyBackbone } from "./tiny-backbones.js";

const folder = scratch();
writeFileSync(join(folder, "small.conllu"), SMALL_TREEBANK);

// On a busy machine a late Gloo thread may abort a process during Python's teardown. Here that teardown always aborts.
const ABORTING = `
import os, sys
class Late:
    def __del__(self, abort=os.abort): abort()
if "RANK" in os.environ: sys.late = Late()
`;
writeFileSync(join(folder, "sitecustomize.py"), ABORTING);
environment.PYTHONPATH = folder;

/** All the values of a safetensors file of float32 tensors, and what the training printed. */
async function trained(out: string, keys: object): Promise<{ weights: Float32Array; dev: string[] }> {
  const corpora = { train: "small.conllu", dev: "small.conllu", devSentences: 3 };
  const plan = { steps: 4, checks: 1, batch: 150, threads: 1 };
  const model = {
    method: "triangle",
    backbone: await tinyBackbone("llama"),
    lora: { rank: 2, dropout: 0 },
    rate: 0.01,
  };
  writeFileSync(join(folder, `${out}.yaml`), JSON.stringify({ ...corpora, ...plan, ...model, ...keys }));
  const { status, stderr } = await kugiri(["train", `${out}.yaml`, "--out", out], "", folder);
  expect(status, stderr).toBe(0);
  const bytes = new Uint8Array(readFileSync(join(folder, out, "dependency/weights.safetensors")));
  const start = 8 + new DataView(bytes.buffer).getUint32(0, true);
  return { weights: new Float32Array(bytes.buffer.slice(start)), dev: stderr.match(/dev: .*/g) ?? [] };
}

test.each([
  ["adapters", {}, ["ddp", "fsdp"]],
  ["embeddings", { lora: false }, ["fsdp"]],
])(
  "two processes learn the %s that one learns from two batches a step, and end well",
  async (name, keys, strategies) => {
    const one = await trained(name, { ...keys, accumulate: 2 });
    expect(one.dev).toHaveLength(2);
    for (const strategy of strategies) {
      const two = await trained(`${name}-${strategy}`, { ...keys, processes: 2, strategy });
      expect(two.weights).toHaveLength(one.weights.length);
      const furthest = two.weights.reduce((most, value, at) => Math.max(most, Math.abs(value - one.weights[at])), 0);
      expect(furthest, strategy).toBeLessThan(1e-4);
      expect(two.dev).toEqual(one.dev);
    }
  },
);
