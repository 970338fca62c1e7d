/** The directions in which the source's folders may import each other. */
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

const CORE = ["memory", "script", "lexicon", "decode", "document"];
const DECLARED_LAYERS = ["layers/layers.ts", "layers/declaration.ts", "layers/schema.ts"];
const ENCODING = [...CORE, "tokenizer", "rules", "runtime/network.ts", "encoders", "segment"];
const LAYERS = [...ENCODING, "formats", "draw", "eval", "layers"];
const MODELS = [...LAYERS, "languages", "checks", "io", "runtime", "model", "batch"];

/** What each folder may import besides itself: whole folders, or single files. */
const ALLOWED = {
  memory: [],
  script: [],
  lexicon: ["memory"],
  decode: ["memory"],
  document: ["decode"],
  eval: CORE,
  tokenizer: CORE,
  rules: [...CORE, "tokenizer/units"],
  languages: LAYERS,
  formats: [...CORE, "tokenizer/units", "segment/dictionary-lines.ts", ...DECLARED_LAYERS],
  draw: [...CORE, "formats"],
  checks: [...CORE, ...DECLARED_LAYERS],
  io: [...CORE, "formats", "tokenizer", "segment/dictionary.ts"],
  runtime: [...CORE, "io", "model/manifest.ts"],
  encoders: ENCODING,
  segment: [...ENCODING, "layers/method.ts", "layers/request.ts"],
  layers: LAYERS,
  search: [...CORE, "formats", "draw", "checks", "tokenizer/units", ...DECLARED_LAYERS],
  model: MODELS,
  batch: MODELS,
  train: MODELS,
  server: MODELS,
  cli: [...MODELS, "train", "server", "search"],
};

function importsOf(file, source) {
  const found = source.matchAll(
    /^(?:import|export) (type )?(?:[^;]*? from )?"(\.[^"]*)\.js"|import\("(\.[^"]*)\.js"\)/gm,
  );
  return Array.from(found, ([, type, path, lazy]) => ({
    file,
    target: posix.join(posix.dirname(file), `${path ?? lazy}.ts`),
    atLoad: !type && !lazy,
  }));
}

function forbidden(imports) {
  return imports.filter(({ file, target }) => {
    const [folder] = file.split("/");
    if (folder === file) return false;
    return ![folder, ...(ALLOWED[folder] ?? [])].some((path) => target === path || target.startsWith(`${path}/`));
  });
}

/** Imports that lead back to their own file: in one step of any kind, or in any number of steps made at load time. */
function circular(imports) {
  const byFile = new Map(imports.map(({ file }) => [file, imports.filter((each) => each.file === file)]));
  return imports.filter(({ file, target, atLoad }) => {
    if (byFile.get(target)?.some((back) => back.target === file)) return true;
    const reached = new Set(atLoad ? [target] : []);
    for (const each of reached) for (const next of byFile.get(each) ?? []) if (next.atLoad) reached.add(next.target);
    return reached.has(file);
  });
}

const named = (imports) => imports.map(({ file, target }) => `${file} imports ${target}`);
const imports = readdirSync("src", { recursive: true })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => file.endsWith(".ts") && !file.endsWith(".test.ts"))
  .flatMap((file) => importsOf(file, readFileSync(`src/${file}`, "utf8")));

test("folders import only in the allowed directions", () => expect(named(forbidden(imports))).toEqual([]));

test("no files import each other", () => expect(named(circular(imports))).toEqual([]));

test("the checks see nested paths, types, lazy imports and long cycles", () => {
  const planted = [
    ...importsOf("formats/a/b.ts", 'import type {\n  X,\n} from "../../layers/words/x.js";\nimport "./c.js";'),
    ...importsOf("layers/words/x.ts", 'const b = await import("../../formats/a/b.js");'),
    ...importsOf("formats/a/c.ts", 'export * from "./d.js";'),
    ...importsOf("formats/a/d.ts", 'import { b } from "./b.js";'),
  ];
  expect(named(forbidden(planted))).toEqual(["formats/a/b.ts imports layers/words/x.ts"]);
  expect(circular(planted)).toEqual(planted);
});
