import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root, scratch } from "./cli.js";

const app = scratch();
cpSync(join(root, "examples/rehype"), app, { recursive: true, filter: (path) => !path.endsWith("node_modules") });
mkdirSync(join(app, "node_modules"));
symlinkSync(root, join(app, "node_modules/kugiri"));
for (const name of ["unified", "remark-parse", "remark-rehype", "rehype-stringify"])
  symlinkSync(join(root, "node_modules", name), join(app, "node_modules", name));

const POST = '# 山と海\n\n😊[犬](/猫 "猫")が**食**べに東\n京へ行く。`変数`だ。\n\n```\n本文\n```\n';

function render(...args: string[]): string {
  const html = execFileSync(process.execPath, ["render.js", ...args], { cwd: app, input: POST, encoding: "utf8" });
  return html.replace(/<ruby>(.*?)<rt>(.*?)<\/rt><\/ruby>/gs, "[$1 $2]");
}

test("the rehype plugin reads across emphasis and wraps, and leaves code and attributes", () => {
  expect(render()).toBe(`<h1>[山 やま]と[海 うみ]</h1>
<p>😊<a href="/%E7%8C%AB" title="猫">[犬 いぬ]</a>が<strong>[食 た]</strong>べに[東
京 とうきょう]へ[行 い]く。<code>変数</code>だ。</p>
<pre><code>本文
</code></pre>
`);
});

test("the rehype plugin takes a reader's level", () => {
  expect(render("1")).toContain("<h1>山と[海 うみ]</h1>");
});
