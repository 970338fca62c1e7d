// @module-tag slow
/** A model that runs in the back end holds its requests for as long as a test keeps that process stopped. */
import { once } from "node:events";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { root, scratch } from "./cli.js";
import { python } from "./reference-tools.js";
import { serve } from "./serving.js";

const folder = scratch();
const at = (name) => join(folder, name);
cpSync(join(root, "test/fixtures/format-1/trained"), at("slow"), { recursive: true });
const manifest = JSON.parse(readFileSync(at("slow/model.json"), "utf8"));
manifest.components[0].graphs = {};
writeFileSync(at("slow/model.json"), JSON.stringify(manifest));
const launcher = `#!/bin/sh
if [ -e "${at("broken")}" ]; then echo "Traceback in /home/owner" >&2; exit 1; fi
echo $$ > "${at("pid")}"
exec "${python}" "$@"
`;
writeFileSync(at("python"), launcher, { mode: 0o755 });
const signalBackend = (signal) => process.kill(Number(readFileSync(at("pid"), "utf8")), signal);

const flags = ["--python", at("python"), "--queue", "3", "--threads", "2"];
const server = await serve("--model", at("slow"), "--model", "ja", ...flags);
afterAll(() => {
  if (server.child.exitCode !== null) return;
  server.child.kill("SIGKILL");
  signalBackend("SIGKILL");
});

const TEXT = "どこの村でも当然だった。";
const post = (body = {}, signal?: AbortSignal) =>
  fetch(`${server.url}/parse`, { method: "POST", body: JSON.stringify({ text: TEXT, ...body }), signal });
const health = async () => (await fetch(`${server.url}/health`)).json();
const until = (state) => expect.poll(health).toMatchObject(state);
const open = () => connect(Number(new URL(server.url).port), "127.0.0.1").on("error", () => {});
const request = (body, length = Buffer.byteLength(body)) =>
  `POST /parse HTTP/1.1\r\nhost: localhost\r\ncontent-length: ${length}\r\n\r\n${body}`;

test("requests pass one that is held, on another thread; a full queue gets 503; clients that leave free it", async () => {
  signalBackend("SIGSTOP");
  const clients = new AbortController();
  const begin = () => post({}, clients.signal).catch(() => "left");
  const outcomes = [begin()];
  await until({ status: "ok", requests: 1, threads: 1 });
  expect((await (await post({ model: "ja" })).json()).text).toBe(TEXT);
  await until({ requests: 1, threads: 2 });
  const pipelined = open();
  pipelined.write(request(JSON.stringify({ text: TEXT })).repeat(2));
  await until({ requests: 3 });
  const refused = await post({ model: "ja" });
  expect([refused.status, refused.headers.get("retry-after")]).toEqual([503, "1"]);
  clients.abort();
  pipelined.destroy();
  expect(await Promise.all(outcomes)).toEqual(["left"]);
  signalBackend("SIGCONT");
  await until({ requests: 0, characters: 0, threads: 2 });
  expect(server.log).toHaveLength(1);
});

test("large requests cannot shut out small ones", async () => {
  signalBackend("SIGSTOP");
  const text = TEXT + " ".repeat(1_999_000);
  const held = [post({ text }), post({ text })];
  await until({ requests: 2 });
  expect((await post({ model: "ja", text: TEXT.repeat(400) })).status).toBe(503);
  expect((await post({ model: "ja", text: TEXT + " ".repeat(3000) })).status).toBe(200);
  signalBackend("SIGCONT");
  for (const reply of held) expect((await (await reply).json()).text).toHaveLength(text.length);
});

test("a dead back end gives 503 and none of its output, shows in /health, and is started again", async () => {
  const expected = await (await post()).json();
  writeFileSync(at("broken"), "");
  signalBackend("SIGKILL");
  for (const call of [post, () => fetch(`${server.url}/process?tokenizer&data=a`)]) {
    const reply = await call();
    expect(reply.status).toBe(503);
    expect(await reply.text()).not.toMatch(/Traceback|owner/);
  }
  await expect.poll(() => server.log).toContain("Traceback in /home/owner");
  const failing = await fetch(`${server.url}/health`);
  expect([failing.status, await failing.json()]).toMatchObject([503, { status: "failing", failing: ["slow"] }]);
  expect((await post({ model: "ja" })).status).toBe(200);
  rmSync(at("broken"));
  await until({ status: "ok" });
  expect(await (await post()).json()).toEqual(expected);
});

test("SIGTERM finishes what is in flight, and no idle, half-sent or unread connection holds it up", async () => {
  const [idle, halfSent, unread] = [open(), open(), open()];
  halfSent.write(request('{"text": "', 100));
  // More than the sockets between the two can hold.
  unread.write(request(JSON.stringify({ model: "ja", text: "あ。".repeat(12_000), format: "svg" })));
  await once(unread, "readable");
  signalBackend("SIGSTOP");
  const reply = post();
  await until({ requests: 2 });
  server.child.kill("SIGTERM");
  await once(halfSent.resume(), "close");
  signalBackend("SIGCONT");
  expect((await (await reply).json()).text).toBe(TEXT);
  expect(await server.exited).toEqual([0, null]);
  idle.destroy();
  unread.destroy();
});
