// Parses each line of a file by a call of its own, for speed.py, which times this whole process.
// Usage: node bench/calls.mjs CLONE FILE library|server
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

const [clone, file, through] = process.argv.slice(2);
const lines = readFileSync(file, "utf8").split("\n");
const CLIENTS = 8;

/** One awaited call after another. */
async function library() {
  const { load } = await import(pathToFileURL(createRequire(resolve(clone, "any.js")).resolve("kugiri")));
  const parser = await load("ja");
  for (const line of lines) await parser.parse(line);
  await parser.close();
}

/** Several clients at once, each with one request after another. */
async function server() {
  const child = spawn(process.execPath, [join(clone, "dist/bin/kugiri.js"), "serve", "--model", "ja", "--port", "0"]);
  const messages = createInterface({ input: child.stderr });
  let address;
  for await (const message of messages) {
    address = /http:\/\/[\d.:]+/.exec(message)?.[0];
    if (address) break;
  }
  async function client() {
    while (lines.length) {
      const response = await fetch(`${address}/parse`, { method: "POST", body: JSON.stringify({ text: lines.pop() }) });
      if (!response.ok) throw new Error(await response.text());
      await response.arrayBuffer();
    }
  }
  await Promise.all(Array.from({ length: CLIENTS }, client)).finally(() => child.kill());
  await once(child, "exit");
}

await { library, server }[through]();
