/** The local files that a labeller is made of. Installed packages are not followed; a recipe pins their versions. */
import { existsSync, readFileSync, statSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";

const JAVASCRIPT = /\.[cm]?[jt]s$/;
const REQUIRED_ENDINGS = ["", ".js", ".json", "/index.js"];

/** `program`, and every file that it imports, directly or not. */
export function programFiles(program: string): string[] {
  const roots = [dirname(program), ...(process.env.PYTHONPATH?.split(delimiter) ?? [])];
  const files = new Set([program]);
  for (const file of files) {
    if (!isFile(file)) continue;
    const isPython = file.endsWith(".py");
    if (!isPython && !JAVASCRIPT.test(file)) continue;
    const named = [...(isPython ? pythonImports(file, roots) : []), ...relativePaths(file)];
    for (const each of named) if (isFile(each)) files.add(each);
  }
  return [...files];
}

function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

/** Any quoted relative path counts, so that data beside the program does too. */
function relativePaths(file: string): string[] {
  const quoted = readFileSync(file, "utf8").matchAll(/["'`](\.\.?\/[^"'`\n]+)["'`]/g);
  return [...quoted].flatMap(([, path]) => REQUIRED_ENDINGS.map((ending) => resolve(dirname(file), path + ending)));
}

/** Every file that an import statement could mean: `from a.b import c` may read a, a/b and a/b/c. */
function pythonImports(file: string, roots: string[]): string[] {
  const source = readFileSync(file, "utf8")
    .replace(/#.*/g, "")
    .replace(/\\\r?\n/g, " ");
  const statements = source.matchAll(/(?:\bfrom +(\.*)([\w.]*) +)?\bimport\b *(\([^)]*\)|[^\n;]*)/g);
  return [...statements].flatMap(([, dots, from = "", names]) => {
    const starts = dots ? [resolve(file, "../".repeat(dots.length))] : roots;
    const modules = names.split(",").map((name) => `${from}.${name.match(/[\w.]+/)?.[0] ?? ""}`);
    return modules.flatMap((module) => {
      const parts = module.split(".").filter(Boolean);
      const paths = parts.flatMap((_, depth) => starts.map((start) => resolve(start, ...parts.slice(0, depth + 1))));
      return paths.flatMap((path) => [`${path}.py`, join(path, "__init__.py")]);
    });
  });
}
