// @module-tag slow
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { build, preview } from "vite";
import { describe, expect, test } from "vitest";
import { notes } from "../examples/minisearch/notes.js";
import { launchChromium } from "./chromium.js";
import { root, scratch } from "./cli.js";

/** Each query, and the ids of the notes that it finds. Queries that find nothing stand between the others. */
const FOUND = {
  ja: {
    食べる: [4],
    の: [],
    ｱﾌﾟﾘ: [2],
    京都: [1],
    高橋: [4],
    ＷＩＮＤＯＷＳ: [5],
    寿司を読む: [],
    本を読みます: [3],
    引越し: [1],
  },
  zh: { 电脑: [1], 圖書館: [2], 书店: [], 没有收到: [3], 台北: [1] },
  th: { น้ำหอม: [1], มือถือ: [3], น้ำส้ม: [], แมว: [4] },
};

const searchesOf = (model: string) =>
  Object.entries<number[]>(FOUND[model]).map(([query, ids]) => ({
    query,
    texts: notes[model].filter(({ id }) => ids.includes(id)).map(({ text }) => text),
  }));

const app = scratch();
cpSync(join(root, "examples/minisearch"), app, { recursive: true, filter: (path) => !path.endsWith("node_modules") });
mkdirSync(join(app, "node_modules"));
symlinkSync(root, join(app, "node_modules/kugiri"));
for (const name of ["minisearch", "@orama", "vite"])
  symlinkSync(join(root, "node_modules", name), join(app, "node_modules", name));

describe.each(["search.js", "orama.js"])("%s", (program) => {
  test.each(Object.keys(FOUND))("finds other spellings of a word in %s, and no look-alike", (model) => {
    const searches = searchesOf(model);
    const queries = searches.map(({ query }) => query);
    const printed = execFileSync(process.execPath, [program, model, ...queries], { cwd: app, encoding: "utf8" });
    expect(printed).toBe(searches.flatMap(({ query, texts }) => texts.map((text) => `${query}\t${text}\n`)).join(""));
  });
});

test("the page finds the same", async () => {
  const config = { root: app, logLevel: "error" } as const;
  await build(config);
  const site = await preview({ ...config, preview: { host: "127.0.0.1", port: 0 } });
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.goto(site.resolvedUrls?.local[0] as string);
    for (const model of Object.keys(FOUND)) {
      await page.getByLabel("Language").selectOption(model);
      for (const { query, texts } of searchesOf(model)) {
        await page.getByLabel("Search").fill(query);
        await expect.poll(() => page.locator("li").allTextContents()).toEqual(texts);
      }
    }
  } finally {
    await Promise.all([browser.close(), site.close()]);
  }
});
