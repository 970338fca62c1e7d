/** Where the files that ship in the package lie, also when a bundler has moved this code away from them. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** This module, or the bundle that holds it. A CommonJS bundle has an empty `import.meta`. */
const THIS_FILE = import.meta.url ? fileURLToPath(import.meta.url) : __filename;

/** Loads packages at run time, unseen by a bundler. */
export const requireInstalled: NodeJS.Require = createRequire(THIS_FILE);

/** This module lies two folders deep, also in the bundle of the command line. */
function liesInPackage(): boolean {
  try {
    return JSON.parse(readFileSync(join(THIS_FILE, "../../../package.json"), "utf8")).name === "kugiri";
  } catch {
    return false;
  }
}

/** Whether this code is part of a user's bundle. */
export const IS_BUNDLED = !liesInPackage();

/** A bundle uses the package if that is installed near it. Otherwise its own folder stands for the package. */
function findRoot(): string {
  if (!IS_BUNDLED) return join(THIS_FILE, "../../..");
  try {
    return dirname(requireInstalled.resolve("kugiri/package.json"));
  } catch {
    return dirname(THIS_FILE);
  }
}

const ROOT = findRoot();

/** The path of a file that ships in the package. */
export function packageFile(path: string): string {
  return join(ROOT, path);
}

/** The folder of the ready models. It is spelled out for tracers such as `@vercel/nft`, which follow no calls. */
export const READY = IS_BUNDLED ? packageFile("models") : join(THIS_FILE, "../../../models");
