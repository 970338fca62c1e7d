import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { root } from "./cli.js";
import { MANUAL, read, withoutBlocks } from "./markdown.js";

const exists = (path: string): boolean => existsSync(join(root, path));
const EXAMPLES = readdirSync(join(root, "examples")).map((name) => `examples/${name}/README.md`);
const PAGES = [...MANUAL, "CONTRIBUTING.md", "CHANGELOG.md", ...EXAMPLES.filter(exists)];

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(page: string): string[] {
  return Array.from(withoutBlocks(read(page)).matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{M}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

function linksOf(page: string): string[] {
  return Array.from(withoutBlocks(read(page)).matchAll(/\]\((?!https?:)([^)]+)\)/g), ([, link]) => link);
}

function leadsSomewhere(page: string, link: string): boolean {
  const [path, anchor] = link.split("#");
  const target = path ? join(dirname(page), path) : page;
  return exists(target) && (anchor === undefined || anchorsOf(target).includes(anchor));
}

test.each(PAGES)("each link in %s leads to a file and a heading", (page) => {
  expect(linksOf(page).filter((link) => !leadsSomewhere(page, link))).toEqual([]);
});

test("a link to a missing file or heading is noticed", () => {
  const links = ["cli.md#many-files", "#loadmodel-options", "../src", "cli.md#absent", "#absent", "absent.md"];
  expect(links.filter((link) => !leadsSomewhere("docs/library.md", link))).toEqual(links.slice(3));
});

test("the README links to every page", () => {
  const linked = ["README.md", ...linksOf("README.md")];
  expect(MANUAL.filter((page) => !linked.includes(page))).toEqual([]);
});

test.each(["src", "web", "bench", "recipes"])("each page that a file in %s names is there", (folder) => {
  const files = readdirSync(join(root, folder), { recursive: true, encoding: "utf8" });
  const sources = files.filter((name) => /\.(ts|mjs|py|yaml)$/.test(name));
  const named = sources.flatMap((name) => read(join(folder, name)).match(/\bdocs\/[\w/-]+\.md(#[\w-]+)?/g) ?? []);
  expect(named.filter((link) => !leadsSomewhere("README.md", link))).toEqual([]);
});
