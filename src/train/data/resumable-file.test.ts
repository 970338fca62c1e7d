import { existsSync, readdirSync, readFileSync, rmSync, symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../../test/cli.js";
import { cached } from "../cache.js";
import { writeResumably } from "./resumable-file.js";

const folder = scratch();
const WORDS = ["猫", "が", "魚", "を", "食べた"];
const WHOLE = WORDS.map((word) => `<${word}>\n`).join("");

/** Makes an entry with one word a round. `midway` is called when half of a word's output is written. */
async function label(name, midway = (_word, _draft) => {}) {
  const converted = [];
  async function* items() {
    yield* WORDS;
  }
  const entry = await cached(join(folder, name), (draft) =>
    writeResumably(draft, {
      items: items(),
      async *convert(round) {
        for await (const word of round) {
          converted.push(word);
          yield `<${word}`;
          midway(word, draft);
          yield ">\n";
        }
      },
      seconds: 0,
      onResume() {},
    }),
  );
  return { converted, text: readFileSync(entry, "utf8") };
}

const stopAt = (last) => (word) => {
  if (word === last) throw new Error("stopped");
};

test.each(WORDS)(
  "a run that stops within %s goes on from there, and writes what an unbroken one does",
  async (word) => {
    await expect(label(word, stopAt(word))).rejects.toThrow("stopped");
    expect(existsSync(join(folder, word))).toBe(false);
    expect(await label(word)).toEqual({ converted: WORDS.slice(WORDS.indexOf(word)), text: WHOLE });
    expect(readdirSync(folder)).not.toContain(`${word}.run`);
  },
);

test.each([
  ["cut", (draft) => truncateSync(draft, 3)],
  ["deleted", (draft) => rmSync(draft)],
])("a draft that was %s is made afresh", async (name, damage) => {
  await expect(label(name, stopAt("を"))).rejects.toThrow("stopped");
  damage(join(folder, `${name}.run/draft`));
  expect(await label(name)).toEqual({ converted: WORDS, text: WHOLE });
});

test.skipIf(!existsSync("/dev/full"))("a full disk is named, and loses no saved round", async () => {
  const next = join(folder, "full.run/draft.progress.json.partial");
  await expect(label("full", (word) => word === "魚" && symlinkSync("/dev/full", next))).rejects.toMatchObject({
    code: "disk-full",
    message: expect.stringMatching(/full\.run: the disk is full\. Free some space/),
  });
  rmSync(next);
  expect(await label("full")).toEqual({ converted: WORDS.slice(2), text: WHOLE });
});
