/** A copy of the built package in a scratch folder, for a test that adds code to it. */
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { expect } from "vitest";
import { scratch } from "./cli.js";

interface CopiedPackage {
  root: string;
  copy(): void;
  /** What the command prints. It must succeed. */
  kugiri(command: string[], input?: string): string;
  serving(model: string, use: (url: string) => Promise<void>): Promise<void>;
}

export function copiedPackage(): CopiedPackage {
  const root = scratch();
  const main = join(root, "dist/cli/main.js");
  return {
    root,
    copy() {
      const filter = (path: string): boolean => !/\.d\.ts$|dist.(bin|viewer)$/.test(path);
      cpSync("dist", join(root, "dist"), { recursive: true, filter });
      cpSync("package.json", join(root, "package.json"));
      for (const folder of ["node_modules", "models"]) symlinkSync(resolve(folder), join(root, folder), "junction");
      mkdirSync(join(root, "dist/viewer/assets"), { recursive: true });
    },
    kugiri(command, input) {
      const { stdout, stderr, status } = spawnSync(process.execPath, [main, ...command], { input, encoding: "utf8" });
      expect(status, stderr).toBe(0);
      return stdout;
    },
    async serving(model, use) {
      const server = spawn(process.execPath, [main, "serve", "--port", "0", "--model", model]);
      const exited = once(server, "exit");
      try {
        const log = [];
        for await (const line of createInterface(server.stderr))
          if (log.push(line) && line.startsWith("Serving")) break;
        expect(log.join("\n")).toMatch(/^Serving on /m);
        await use(/http:\S+/.exec(log.at(-1))[0]);
      } finally {
        server.kill();
        await exited;
      }
    },
  };
}
