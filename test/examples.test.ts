// @module-tag slow
import { spawnSync } from "node:child_process";
import { chmodSync, mkdirSync, symlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, test } from "vitest";
import { environment, main, root, scratch } from "./cli.js";
import { type Block, blocksOf, MANUAL, read } from "./markdown.js";

const RUNNERS: Record<string, string[]> = {
  sh: ["bash", "-eo", "pipefail", "-c"],
  js: ["node", "--input-type=module", "-e"],
};
const DATA = ["text", "json", "yaml"];

/** Whether a block runs, is data, or says that it does not run. export.test.ts runs the Python of backbones.md. */
function isAccountedFor(page: string, { info }: Block): boolean {
  if (info === "python") return page === "docs/backbones.md";
  return info in RUNNERS || DATA.includes(info) || /^\w+ skip$/.test(info);
}

const project = scratch();
mkdirSync(join(project, "node_modules/.bin"), { recursive: true });
symlinkSync(root, join(project, "node_modules/kugiri"));
for (const name of ["minisearch", "@orama"])
  symlinkSync(join(root, "node_modules", name), join(project, "node_modules", name));
symlinkSync(main, join(project, "node_modules/.bin/kugiri"));
chmodSync(main, 0o755);
const env = { ...environment, PATH: `${join(project, "node_modules/.bin")}:${process.env.PATH}` };

describe.each(MANUAL)("%s", (page) => {
  const blocks = blocksOf(read(page));
  // A page's examples run in order in a folder of their own, so one may read what an earlier one wrote.
  const cwd = join(project, basename(page, ".md"));
  mkdirSync(cwd);

  test("marks each block that does not run", () => {
    expect(blocks.filter((block) => !isAccountedFor(page, block))).toEqual([]);
  });

  const examples = blocks.map((block, index) => ({ ...block, next: blocks.at(index + 1) }));
  test.each(examples.filter(({ info }) => info in RUNNERS))(
    "runs the example on line $line",
    ({ info, code, next }) => {
      const [command, ...args] = RUNNERS[info];
      const { status, stdout, stderr } = spawnSync(command, [...args, code], { cwd, env, encoding: "utf8" });
      expect(status, stderr).toBe(0);
      if (next?.adjoins && next.info === "text") expect(stdout.trimEnd()).toBe(next.code.trimEnd());
    },
  );
});

test("a block is found under any fence, and needs a mark unless it runs or is data", () => {
  const fences = ["```sh", "```text", "```sh skip", "```", "```bash", "```python", "```js title"];
  const page = `${fences.map((fence) => `${fence}\nx\n\`\`\`\n`).join("\n")}\n- Then:\n  ~~~ts\n  x\n  ~~~\n`;
  const unmarked = blocksOf(page).filter((block) => !isAccountedFor("docs/cli.md", block));
  expect(unmarked.map(({ info }) => info)).toEqual(["", "bash", "python", "js title", "ts"]);
});
