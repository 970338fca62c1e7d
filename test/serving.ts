import { once } from "node:events";
import { createInterface } from "node:readline";
import { start } from "./cli.js";

/** Runs `kugiri serve` on a free port. */
export async function serve(...flags: string[]) {
  const child = start(["serve", "--port", "0", ...flags]);
  const exited = once(child, "exit");
  const log: string[] = [];
  const lines = createInterface(child.stderr).on("line", (line) => log.push(line));
  await Promise.race([once(lines, "line"), exited]);
  const url = /^Serving on (.*)/.exec(log[0])?.[1];
  if (!url) throw new Error(`The server did not start: ${log.join("\n")}`);
  return { url, child, exited, log };
}
