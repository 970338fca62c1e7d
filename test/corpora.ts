import { existsSync } from "node:fs";
import { join, resolve } from "node:path";

/** The folder of corpora that docs/models.md describes. Tests that need it skip when it is absent. */
const folder = resolve(process.env.KUGIRI_CORPORA ?? join(import.meta.dirname, "../../shared/data"));

export const hasCorpora = existsSync(folder);
export const corpus = (path: string): string => join(folder, path);
