// @module-tag slow
import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createMultibyteEncoder } from "@exodus/bytes/multi-byte.js";
import { expect, test } from "vitest";
import { kugiri, main, scratch } from "../../test/cli.js";

const folder = scratch();
const RUBY = ["--input", "html", "--format", "ruby"];
const CAT = "<ruby>猫<rt>ねこ</rt></ruby>";
const run = (args, input) => spawnSync(process.execPath, [main, ...args], { input, maxBuffer: 1e8 });
const sjis = (text) => Buffer.from(createMultibyteEncoder("shift_jis")(text));

test.each([
  ["UTF-8 with a mark", "\ufeff", Buffer.from, []],
  ["UTF-16", "\ufeff", (text) => Buffer.from(text, "utf16le").swap16(), []],
  ["declared Shift_JIS", "<meta charset=Shift_JIS>", sjis, []],
  ["named Shift_JIS", "", sjis, ["--encoding", "cp932"]],
  ["UTF-8 that declares Shift_JIS", "<meta charset=Shift_JIS>", Buffer.from, []],
])("a page in %s keeps its bytes", (_, opening, encode, flags) => {
  const page = (cat) => encode(`${opening}<p title="表①">\r\n${cat}だ</p>\r`);
  expect(run(["words", ...RUBY, ...flags], page("猫")).stdout).toEqual(page(CAT));
});

test("a reading that the encoding lacks is written as references", () => {
  const { stdout } = run(["words", ...RUBY], "<meta charset=latin1>&#29483;");
  expect(String(stdout)).toBe("<meta charset=latin1><ruby>&#29483;<rt>&#12397;&#12371;</rt></ruby>");
});

test("a page whose bytes would change is refused", () => {
  // NEC's code for 髙, which encoders write as IBM's.
  const { stdout, stderr } = run(["words", ...RUBY, "--encoding", "sjis"], Buffer.from([0x0a, 0xee, 0xe0]));
  expect(`${stdout}${stderr}`).toMatch(/^[^\n]*stdin:2: .*rare code in shift_jis.*UTF-8\.\n$/);
});

test.each(["parse", "words"])("%s writes a long page in parts that join", (command) => {
  const page = (tokyo) => `<p><!--${" ".repeat(30)}--><b>${tokyo}だ。${tokyo}だ。</b></p>\n`.repeat(700);
  const { stdout } = run([command, ...RUBY], page("<i>東</i>京"));
  expect(String(stdout)).toBe(page("<ruby><i>東</i>京<rt>とうきょう</rt></ruby>"));
});

test("a folder gives only its pages, which keep their names", async () => {
  mkdirSync(join(folder, "site"));
  for (const name of ["index.htm", "style.css"]) writeFileSync(join(folder, "site", name), "猫");
  await kugiri(["words", "site", ...RUBY, "--out", "read"], "", folder);
  expect(readdirSync(join(folder, "read")).filter((name) => name[0] !== ".")).toEqual(["index.htm"]);
  expect(readFileSync(join(folder, "read/index.htm"), "utf8")).toBe(CAT);
});

test("a match tells the line where its block starts", async () => {
  const page = "<h1>猫</h1><p>黒い<b>猫</b></p>\n<script>猫</script>\n<p>白い\n猫</p>";
  const { stdout } = await kugiri(["search", 'pattern { N [form="猫"] }', "--input", "html"], page);
  expect(stdout.replace(/ +/g, " ")).toBe(" [猫] 1\n 黒い[猫] 1-2\n 白い[猫] 3\n");
});
