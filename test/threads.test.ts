// @module-tag slow
import { execFile } from "node:child_process";
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { describe, expect, test } from "vitest";
import { KugiriError, load } from "../src/index.js";
import { root, scratch } from "./cli.js";

const folder = scratch();
const LIBRARY = JSON.stringify(pathToFileURL(join(root, "dist/bin/index.js")).href);

/** Rejects unless the program ends with status 0. */
function run(code: string) {
  const file = join(folder, "program.mjs");
  writeFileSync(file, `import { load } from ${LIBRARY};\n${code}`);
  return promisify(execFile)(process.execPath, [file]);
}

test.each(["await ja.parse(text)", "ja.tokenizeSync(text)"])("a worker can be terminated during %s", async (call) => {
  const result = await run(`
    import { once } from "node:events";
    import { setTimeout } from "node:timers/promises";
    import { isMainThread, parentPort, Worker } from "node:worker_threads";
    if (isMainThread) {
      for (let round = 0; round < 2; round++) {
        const worker = new Worker(new URL(import.meta.url));
        await once(worker, "message");
        await setTimeout(20);
        await worker.terminate();
      }
      console.log("alive");
    } else {
      const ja = await load("ja");
      const text = "どこの村でも当然だった。".repeat(30);
      while (true) parentPort.postMessage(typeof (${call}));
    }`);
  expect(result).toEqual({ stdout: "alive\n", stderr: "" });
});

describe("synchronous calls", () => {
  const TEXTS = ["", " ", "猫が魚を食べた。", "ｱﾌﾟﾘを Windows で使う。\n𠮷田さんも👨‍👩‍👧", "今日は晴れ。".repeat(900)];

  test("give what the asynchronous ones give, for each of two models", async () => {
    const [ja, th] = await Promise.all([load("ja"), load("th")]);
    for (const text of TEXTS) {
      expect(ja.tokenizeSync(text)).toEqual(await ja.tokenize(text));
      expect(ja.termsSync(text)).toEqual(await ja.terms(text));
    }
    expect(th.termsSync("ฉันชอบกินข้าว")).toEqual(await th.terms("ฉันชอบกินข้าว"));
    expect(ja.tokenizeSync("東 京都", { input: "words" }).map(({ form }) => form)).toEqual(["東", "京都"]);
    await Promise.all([ja.close(), th.close()]);
  });

  test("follow a dictionary, even one that can be read only once", async () => {
    const entries = [{ form: "魚を食", force: true }];
    const [ja, plain] = await Promise.all([load("ja", { dictionary: entries.values() }), load("ja")]);
    const formsOf = (parser) => parser.tokenizeSync("猫が魚を食べた。").map(({ form }) => form);
    expect(formsOf(ja)).toContain("魚を食");
    expect(formsOf(plain)).toContain("魚");
    await Promise.all([ja.close(), plain.close()]);
  });

  test("throw KugiriErrors, and work afterwards", async () => {
    const ja = await load("ja");
    for (const call of [
      () => ja.termsSync(undefined),
      () => ja.tokenizeSync(() => {}),
      () => ja.tokenizeSync("猫", { input: "sentences" }),
      () => ja.tokenizeSync("a ".repeat(2000), { input: "words" }),
    ]) {
      expect(call).toThrow(KugiriError);
    }
    expect(ja.termsSync("猫")).toEqual(["猫"]);
    await ja.close();
  });

  test("hold the tokenizer until close()", async () => {
    const copy = join(folder, "copy");
    cpSync(join(root, "models/th"), copy, { recursive: true });
    const th = await load(copy);
    const words = th.tokenizeSync("ฉันชอบกินข้าว");
    rmSync(copy, { recursive: true });
    expect(th.tokenizeSync("ฉันชอบกินข้าว")).toEqual(words);
    await th.close();
    expect(() => th.tokenizeSync("ฉันชอบกินข้าว")).toThrow(KugiriError);
  });

  test("let a process end by itself", async () => {
    const result = await run('console.log((await load("ja")).termsSync("猫だ")[0]);');
    expect(result).toEqual({ stdout: "猫\n", stderr: "" });
  });
});
