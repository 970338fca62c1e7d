import { expect, test } from "vitest";
import { type Engine, MOST_CHARACTERS, Queue } from "./queue.js";

/** Records its batches, and takes a turn of the event loop for each, as ONNX Runtime does. */
function recorder(): Engine & { batches: string[][] } {
  const batches: string[][] = [];
  return {
    batches,
    async parseAll(inputs) {
      const texts = inputs as string[];
      batches.push(texts);
      await new Promise(setImmediate);
      if (texts.includes("bad")) throw new Error("bad text");
      return texts.map((text) => ({ text, sentences: [] }));
    },
  };
}

const many = (count: number): string[] => Array.from({ length: count }, (_, index) => `text number ${index}`);
const textsOf = (documents: { text: string }[]): string[] => documents.map(({ text }) => text);

test("requests share a batch only with those of the same model and options", async () => {
  const [queue, ja, th] = [new Queue(10), recorder(), recorder()];
  const replies = await Promise.all([
    queue.parse(ja, ["a", "b"], {}),
    queue.parse(th, ["c"], {}),
    queue.parse(ja, ["d"], { input: "words" }),
    queue.parse(ja, ["e"], { signal: new AbortController().signal }),
  ]);
  expect(replies.map(textsOf)).toEqual([["a", "b"], ["c"], ["d"], ["e"]]);
  expect([ja.batches, th.batches]).toEqual([[["a", "b", "e"], ["d"]], [["c"]]]);
});

test("a small request passes a large one, whose order is kept", async () => {
  const [queue, engine, texts] = [new Queue(10), recorder(), many(5000)];
  const large = queue.parse(engine, texts, {});
  await new Promise(setImmediate);
  await queue.parse(engine, ["small"], {});
  expect(engine.batches.flat().length).toBeLessThan(200);
  expect(textsOf(await large)).toEqual(texts);
});

test("a fault reaches only the request that caused it", async () => {
  const [queue, engine] = [new Queue(10), recorder()];
  const results = await Promise.allSettled(["a", "bad", "b"].map((text) => queue.parse(engine, [text], {})));
  expect(results.map(({ status }) => status)).toEqual(["fulfilled", "rejected", "fulfilled"]);
});

test("a request that is given up leaves the queue, and its work is not done", async () => {
  const [queue, engine, client] = [new Queue(10), recorder(), new AbortController()];
  const leaving = queue.parse(engine, many(5000), { signal: client.signal });
  const staying = queue.parse(engine, ["stays"], {});
  client.abort();
  await expect(leaving).rejects.toThrow("aborted");
  await staying;
  expect([engine.batches, queue.load]).toEqual([[["stays"]], { requests: 0, characters: 0 }]);
});

test("a full queue refuses at once, but large requests cannot shut out small ones", async () => {
  const [queue, engine] = [new Queue(2), recorder()];
  const texts = ["x".repeat(MOST_CHARACTERS - 1), "x".repeat(5000), "small", "one too many"];
  const results = await Promise.allSettled(texts.map((text) => queue.parse(engine, [text], {})));
  const outcomes = results.map((result) => (result.status === "rejected" ? result.reason.code : "done"));
  expect(outcomes).toEqual(["done", "queue-full", "done", "queue-full"]);
  expect(await queue.parse(engine, ["later"], {})).toHaveLength(1);
});
