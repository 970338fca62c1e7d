// @module-tag slow
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { build, preview } from "vite";
import { expect, test } from "vitest";
import { notes } from "../examples/minisearch/notes.js";
import { launchChromium } from "./chromium.js";
import { root, scratch } from "./cli.js";

/** Each query, and the ids of the notes that it finds. Queries that find nothing stand between the others. */
const SEARCHES = Object.entries({
  食べる: [4],
  の: [],
  ｱﾌﾟﾘ: [2],
  京都: [1],
  引越し: [1],
  ＷＩＮＤＯＷＳ: [5],
  寿司を読む: [],
  本を読みます: [3],
}).map(([query, ids]) => ({ query, texts: notes.filter(({ id }) => ids.includes(id)).map(({ text }) => text) }));

const app = scratch();
cpSync(join(root, "examples/minisearch"), app, { recursive: true, filter: (path) => !path.endsWith("node_modules") });
mkdirSync(join(app, "node_modules"));
symlinkSync(root, join(app, "node_modules/kugiri"));
for (const name of ["minisearch", "vite"])
  symlinkSync(join(root, "node_modules", name), join(app, "node_modules", name));

test("the Node example finds other forms of a word, and no part of one", () => {
  const queries = SEARCHES.map(({ query }) => query);
  const printed = execFileSync(process.execPath, ["search.js", ...queries], { cwd: app, encoding: "utf8" });
  expect(printed).toBe(SEARCHES.flatMap(({ query, texts }) => texts.map((text) => `${query}\t${text}\n`)).join(""));
});

test("the page finds the same", async () => {
  const config = { root: app, logLevel: "error" } as const;
  await build(config);
  const site = await preview({ ...config, preview: { host: "127.0.0.1", port: 0 } });
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.goto(site.resolvedUrls?.local[0] as string);
    for (const { query, texts } of SEARCHES) {
      await page.getByLabel("Search").fill(query);
      await expect.poll(() => page.locator("li").allTextContents()).toEqual(texts);
    }
  } finally {
    await Promise.all([browser.close(), site.close()]);
  }
});
