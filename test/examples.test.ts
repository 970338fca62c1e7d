import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { environment, main, root, scratch } from "./cli.js";

const GUIDES = [
  "cli",
  "library",
  "training",
  "migrating",
  "browser",
  "viewer",
  "server",
  "search",
  "search-indexes",
  "dictionary",
  "japanese",
  "roles",
  "who-did-what",
].map((name) => `docs/${name}.md`);
const EXAMPLE = /^```(sh|js)\n(.*?)^```\n(?:\n```text\n(.*?)^```)?/gms;
const read = (page) => readFileSync(join(root, page), "utf8");

const folder = scratch();
mkdirSync(join(folder, "node_modules/.bin"), { recursive: true });
symlinkSync(root, join(folder, "node_modules/kugiri"));
symlinkSync(join(root, "node_modules/minisearch"), join(folder, "node_modules/minisearch"));
symlinkSync(main, join(folder, "node_modules/.bin/kugiri"));
chmodSync(main, 0o755);
const env = { ...environment, PATH: `${join(folder, "node_modules/.bin")}:${process.env.PATH}` };

const examples = ["README.md", ...GUIDES].flatMap((page) =>
  [...read(page).matchAll(EXAMPLE)].map(([, language, code, output], index) => ({
    page,
    index,
    language,
    code,
    output,
  })),
);

test.each(examples)("example $index of $page runs", ({ language, code, output }) => {
  const [command, ...args] =
    language === "sh" ? ["bash", "-eo", "pipefail", "-c"] : ["node", "--input-type=module", "-e"];
  const { status, stdout, stderr } = spawnSync(command, [...args, code], { cwd: folder, env, encoding: "utf8" });
  expect(status, stderr).toBe(0);
  if (output) expect(stdout.trimEnd()).toBe(output.trimEnd());
});

describe("links", () => {
  const docs = readdirSync(join(root, "docs"), { recursive: true }).filter((name) => name.endsWith(".md"));
  test.each(["README.md", "CONTRIBUTING.md", ...docs.map((name) => `docs/${name}`)])("in %s lead somewhere", (page) => {
    const paths = [...read(page).matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, path]) => path);
    expect(paths.filter((path) => !existsSync(join(root, dirname(page), path)))).toEqual([]);
  });
});
