/** The language of the model that a run makes. It is settled when the run folder is filled. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Document } from "../../document/document.js";
import { languageOfCorpus } from "../../languages/language-hint.js";
import { openLanguage } from "../../languages/open.js";
import type { ModelLanguage } from "../../rules/model-language.js";
import { spread } from "../data/sample.js";
import type { Job } from "../recipe/job.js";
import { readJson, writeJson } from "./run-folder.js";

const FILE = "language.json";
/** ISO 639's code for a language that is not known. It has no folder, so only the shared rules act. */
export const UNDETERMINED = "und";
const MAX_TEXTS = 2000;

/** The recipe's language, or else that of the model under `on` or `from`, or else that of the corpus. */
export async function settleLanguage({ recipe, base, parent }: Job, sample: Document[], run: string): Promise<void> {
  const named = recipe.language ?? base?.source.manifest.language ?? parent?.source.manifest.language;
  const language = named ?? languageOfCorpus(spread(sample, MAX_TEXTS).map(({ text }) => text)) ?? UNDETERMINED;
  await writeJson(join(run, FILE), { language });
}

/** A run folder of an earlier version names none. */
export async function readRunLanguage(run: string): Promise<{ language?: string }> {
  return existsSync(join(run, FILE)) ? readJson(join(run, FILE)) : {};
}

export async function openRunLanguage(run: string): Promise<ModelLanguage> {
  return openLanguage(await readRunLanguage(run));
}
