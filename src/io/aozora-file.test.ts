import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { scratch } from "../../test/cli.js";
import { readAozoraFile } from "./aozora-file.js";

const folder = scratch();
const TEXT = "猫《ねこ》\r\n";
const SHIFT_JIS = Buffer.from("944c817382cb82b181740d0a", "hex");

function read(name, bytes, options) {
  writeFileSync(join(folder, name), bytes);
  return readAozoraFile(join(folder, name), options);
}

test.each([
  ["Shift_JIS", "a.txt", SHIFT_JIS],
  ["UTF-8", "a.txt", TEXT],
  ["UTF-8 with a mark", "a.txt", `\ufeff${TEXT}`],
  ["UTF-16", "a.txt", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
  ["a zip file", "a.zip", zipSync({ "fig1.png": Buffer.of(0x89), "neko.txt": SHIFT_JIS })],
])("reads %s, and keeps its line ends", async (_, name, bytes) => {
  expect(await read(name, bytes)).toBe(TEXT);
});

test("parts the works of a zip file", async () => {
  expect(await read("a.zip", zipSync({ "a.txt": Buffer.from("犬"), "b.txt": SHIFT_JIS }))).toBe(`犬\n\f${TEXT}`);
});

test("reads the encoding that it is told", async () => {
  expect(await read("a.txt", Buffer.from("c7ad", "hex"), { encoding: "euc-jp" })).toBe("猫");
});

test.each([
  ["wrong-encoding", "a.txt", Buffer.concat([SHIFT_JIS, Buffer.of(0x81)]), /a\.txt:2: /],
  ["damaged-zip", "a.zip", zipSync({ "a.txt": SHIFT_JIS }).subarray(0, 40), /a\.zip: /],
  ["no-files", "a.zip", zipSync({ "a.html": SHIFT_JIS }), /no \.txt/],
  ["file-too-large", "a.zip", zipSync({ "a.txt": Buffer.alloc(2 ** 24 + 1) }), /16,777,216/],
])("reports %s", async (code, name, bytes, message) => {
  await expect(read(name, bytes)).rejects.toMatchObject({ code, message: expect.stringMatching(message) });
});
