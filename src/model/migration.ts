/** Formats 1 and 2 kept word lists, vectors and the thesaurus as text in the settings. Format 3 has a file for each. */
import { z } from "zod";
import type { BinaryFiles } from "../encoders/backbone.js";
import { packWordList, WORD_LIST_FILE } from "../encoders/word-list.js";
import { FRAMES_FILE, packFrames, packThesaurusLines, THESAURUS_FILE } from "../layers/roles/thesaurus-files.js";
import { packVectorRows, VECTORS_FILE } from "../layers/roles/word-vectors.js";
import type { ComponentSettings } from "./manifest.js";

type Files = Record<string, Uint8Array>;

const withWordList = z.looseObject({
  lexicon: z.looseObject({ words: z.string(), vectors: z.int(), classes: z.string(), costs: z.string() }),
});
const withFrozen = z.looseObject({ frozen: z.looseObject({ builtin: withWordList }) });
const withVectors = z.looseObject({ vectors: z.object({ width: z.int(), words: z.string(), values: z.string() }) });
const withThesaurus = z.looseObject({ thesaurus: z.string(), frames: z.record(z.string(), z.unknown()) });

/** A word's class and cost were one character each, counted from this one. */
const ZERO = "#".charCodeAt(0);

/** The settings as format 3 has them, and the files that they gain. Settings of format 3 gain none. */
export function migrate(settings: ComponentSettings): { settings: ComponentSettings; files: BinaryFiles } {
  const files: Files = {};
  const backbone = movingWordList(settings.backbone, files) as ComponentSettings["backbone"];
  const method = movingThesaurus(movingVectors(settings.method, files), files);
  return { settings: { backbone, method }, files };
}

function has<Shape>(schema: z.ZodType<Shape>, value: unknown): value is Shape {
  return schema.safeParse(value, { jitless: true }).success;
}

function codesOf(text: string, zero = 0): Uint8Array {
  return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index) - zero);
}

function movingWordList(backbone: unknown, files: Files): unknown {
  if (has(withFrozen, backbone)) {
    return { ...backbone, frozen: { ...backbone.frozen, builtin: movingWordList(backbone.frozen.builtin, files) } };
  }
  if (!has(withWordList, backbone)) return backbone;
  const { words, classes, costs, ...lexicon } = backbone.lexicon;
  files[WORD_LIST_FILE] = packWordList({
    keys: words ? words.split("|") : [],
    vectors: lexicon.vectors,
    classes: codesOf(classes, ZERO),
    costs: codesOf(costs, ZERO),
  });
  return { ...backbone, lexicon };
}

function movingVectors(method: unknown, files: Files): unknown {
  if (!has(withVectors, method)) return method;
  const { width, words, values } = method.vectors;
  files[VECTORS_FILE] = packVectorRows(width, words.split("\n"), codesOf(atob(values)));
  return { ...method, vectors: { width } };
}

function movingThesaurus(method: unknown, files: Files): unknown {
  if (!has(withThesaurus, method)) return method;
  const { thesaurus, frames, ...rest } = method;
  files[THESAURUS_FILE] = packThesaurusLines(thesaurus);
  files[FRAMES_FILE] = packFrames(frames);
  return rest;
}
