/**
 * The work folder is a cache of all that a recipe needs made first: labelled text, and the models of other recipes.
 *
 * One rule gives every key. It hashes kugiri's version, the settings, the content of each file and program that is
 * read, and the keys of the entries that are needed. So a key is known before anything is made.
 */
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { rename } from "node:fs/promises";
import { join, resolve } from "node:path";
import { KugiriError } from "../document/errors.js";
import { sha256OfFile } from "../io/checksum.js";
import { packageFile } from "../io/package-files.js";
import type { TrainingContext } from "./run/context.js";
import { withRunFolder } from "./run/run-folder.js";

/** Something that training needs, and that may have to be trained first. */
export interface Prerequisite<Value> {
  key: string;
  /** Undefined only with `prepareOnly`, if it has yet to be trained. */
  get(prepareOnly?: boolean): Promise<Value | undefined>;
}

const { version } = JSON.parse(readFileSync(packageFile("package.json"), "utf8"));

export function keyOf(...parts: unknown[]): string {
  return createHash("sha256")
    .update(JSON.stringify([version, parts]))
    .digest("hex");
}

export async function hashFile(file: string): Promise<string> {
  try {
    return await sha256OfFile(file);
  } catch (error) {
    const advice = "A recipe's corpus paths start at --corpora, or else beside the recipe.";
    const reason = `Cannot read this file (${(error as { code: string }).code}). ${advice}`;
    throw new KugiriError("cannot-read", reason, { file });
  }
}

export function entryPath({ work }: TrainingContext, name: string, key: string): string {
  return resolve(work, `${name}-${key.slice(0, 12)}`);
}

/** Where the maker of a draft records how far it has come. */
export function progressFile(draft: string): string {
  return `${draft}.progress.json`;
}

/**
 * The path of an entry. If it is not there yet, `make` writes it to a draft path, which then takes its place. What a
 * stopped run left is deleted first, unless it has a `progressFile`.
 */
export async function cached(entry: string, make: (draft: string) => Promise<void>): Promise<string> {
  if (existsSync(entry)) return entry;
  await withRunFolder(`${entry}.run`, async (run) => {
    if (!existsSync(entry)) {
      const draft = join(run.folder, "draft");
      if (!existsSync(progressFile(draft))) await run.clear();
      await make(draft);
      await rename(draft, entry);
    }
    await run.discard();
  });
  return entry;
}
