/** The directions in which the source's folders may import each other. */
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

/** From the bottom up. A file may import from its own entry and from those before it. The longest path decides. */
const ORDER = [
  ["memory", "script"],
  ["lexicon", "decode", "linear"],
  ["document"],
  ["runtime", "tokenizer", "eval"],
  ["rules"],
  ["encoders"],
  ["segment"],
  ["formats"],
  ["draw"],
  ["layers"],
  ["languages"],
  ["keywords"],
  ["checks", "io"],
  ["runtime/node", "search", "pointwise"],
  ["model", "batch"],
  ["train", "server"],
  ["cli"],
];

const isUnder = (file, path) => file.startsWith(`${path}/`);

/** The entry points in `src` itself stand above all. An unknown folder has no place, so all of its imports fail. */
function placeOf(file) {
  if (!file.includes("/")) return ORDER.length;
  const [path] = ORDER.flat()
    .filter((each) => isUnder(file, each))
    .sort((a, b) => b.length - a.length);
  return path ? ORDER.findIndex((entry) => entry.includes(path)) : Number.NaN;
}

function importsOf(file, source) {
  const found = source.matchAll(/(?:\bfrom |^import |\bimport\(\s*)"(\.[^"]*)\.js"/gm);
  return Array.from(found, ([, path]) => ({ file, target: posix.join(posix.dirname(file), `${path}.ts`) }));
}

const upward = (imports) => imports.filter(({ file, target }) => !(placeOf(target) <= placeOf(file)));

/** Imports that lead back to their own file, in any number of steps of any kind. */
function circular(imports) {
  const targets = new Map();
  for (const { file, target } of imports) targets.set(file, [...(targets.get(file) ?? []), target]);
  return imports.filter(({ file, target }) => {
    const reached = new Set([target]);
    for (const each of reached) for (const next of targets.get(each) ?? []) reached.add(next);
    return reached.has(file);
  });
}

const languageOf = (file) => /(?:^|\/)languages\/([^/]+)\//.exec(file)?.[1];

/** Imports from a language's folder, other than its own and the list's. */
function intoLanguages(imports) {
  return imports.filter(({ file, target }) => {
    if (file === "languages/list.ts") return !target.endsWith("/language.ts");
    if (file === "languages/learning-list.ts") return !target.endsWith("/learning.ts");
    if (file === "languages/keywords-list.ts") return !target.endsWith("/keywords.ts");
    return languageOf(target) && languageOf(target) !== languageOf(file);
  });
}

function importsIn(folder, prefix = "") {
  return readdirSync(folder, { recursive: true })
    .map((file) => file.replaceAll("\\", "/"))
    .filter((file) => file.endsWith(".ts") && !file.endsWith(".test.ts"))
    .flatMap((file) => importsOf(prefix + file, readFileSync(`${folder}/${file}`, "utf8")));
}

const named = (imports) => imports.map(({ file, target }) => `${file} imports ${target}`);
const imports = importsIn("src");

test("folders import only downwards", () => expect(named(upward(imports))).toEqual([]));

test("no import leads back to its own file", () => expect(named(circular(imports))).toEqual([]));

test("only the list imports from a language's folder", () => {
  expect(named(intoLanguages([...imports, ...importsIn("web", "web/")]))).toEqual([]);
});

test("the list of languages loads none of their code", () => {
  const loaded = new Set(["languages/list.ts"]);
  for (const file of loaded) {
    const source = readFileSync(`src/${file}`, "utf8").replace(/^import type [^;]*;|\bimport\([^)]*\)/gm, "");
    for (const { target } of importsOf(file, source)) loaded.add(target);
  }
  const others = [...loaded].filter((file) => !/^languages\/(?:[^/]+\/language|[^/]+)\.ts$/.test(file));
  expect(others).toEqual([]);
});

test("the checks see nested paths, types, lazy imports and long circles", () => {
  const planted = [
    ...importsOf("formats/a/b.ts", 'import "./c.js";'),
    ...importsOf("formats/a/c.ts", 'import type {\n  X,\n} from "../../layers/words/x.js";'),
    ...importsOf("layers/words/x.ts", 'export * from "../../languages/thai/y.js";'),
    ...importsOf("languages/thai/y.ts", 'const b = await import("../../formats/a/b.js");'),
  ];
  expect(upward(planted)).toEqual(planted.slice(1, 3));
  expect(intoLanguages(planted)).toEqual([planted[2]]);
  expect(circular(planted)).toHaveLength(4);
});
