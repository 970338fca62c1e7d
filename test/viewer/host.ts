/** A static host of the folder that `kugiri site` writes, under a path of its own, on a network that a test can cut. */
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { getMimeType } from "hono/utils/mime";
import { afterAll, expect } from "vitest";
import { kugiri, scratch } from "../cli.js";

/** Call it outside any test. */
export async function hostSite(...models: string[]) {
  const folder = scratch();
  const command = ["site", join(folder, "tools/viewer"), ...models.flatMap((model) => ["--model", model])];
  expect((await kugiri(command)).status).toBe(0);
  const host = {
    url: "",
    command,
    requests: [] as string[],
    /** Requests for these paths fail, or stop after their first bytes. */
    cut: undefined as RegExp | undefined,
    stalled: undefined as RegExp | undefined,
  };
  const server = createServer(async ({ url = "", socket }, response) => {
    host.requests.push(url);
    if (host.cut?.test(url)) return socket.destroy();
    const path = url.replace(/\/$/, "/index.html");
    const bytes = await readFile(join(folder, path)).catch(() => undefined);
    response.writeHead(bytes ? 200 : 404, { "content-type": getMimeType(path) ?? "application/octet-stream" });
    if (host.stalled?.test(url)) response.write(bytes?.subarray(0, 2000));
    else response.end(bytes);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  afterAll(() => server.close().closeAllConnections());
  host.url = `http://127.0.0.1:${server.address().port}/tools/viewer/`;
  return host;
}
