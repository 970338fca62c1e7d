import { expect, test } from "vitest";
import { draftOf } from "./drafts.js";
import { OverlappingCalls } from "./overlapping-calls.js";

/** Each run adds a sentence to each draft, and fails after that if one of them is "bad". */
function recorded() {
  const runs = [];
  const calls = new OverlappingCalls(async (drafts) => {
    runs.push(drafts.map(({ document }) => document.text.slice(0, 3)));
    for (const { document } of drafts) document.sentences.push({ start: 0, end: 0, words: [] });
    if (runs.at(-1).includes("bad")) throw new Error("bad");
  });
  return { runs, fill: (text, signal) => calls.fill(() => [draftOf(text, "text", [])], signal) };
}

test("short calls that overlap share a run, and a long one has its own", async () => {
  const { runs, fill } = recorded();
  await Promise.all([fill("a"), fill("x".repeat(5000)), fill("b")]);
  await fill("c");
  expect(runs).toEqual([["xxx"], ["a", "b"], ["c"]]);
});

test("a fault or an abort fails only its own call, and the others start afresh", async () => {
  const { fill } = recorded();
  const aborted = AbortSignal.abort(new Error("aborted"));
  const [good, bad, given] = await Promise.allSettled([fill("a"), fill("bad"), fill("b", aborted)]);
  expect(good.value[0].document.sentences).toHaveLength(1);
  expect([bad.reason.message, given.reason.message]).toEqual(["bad", "aborted"]);
});
