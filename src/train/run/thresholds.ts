/** Chooses the thresholds of sentence ends on dev, from the values that a recipe lists under `choose`. */
import { join } from "node:path";
import type { Document } from "../../document/document.js";
import { KugiriError } from "../../document/errors.js";
import { scoreDependencies } from "../../eval/conll18.js";
import { type ComponentEntry, type Manifest, SETTINGS } from "../../model/manifest.js";
import type { Segmentation } from "../../segment/segmentation.js";
import type { Plan } from "../recipe/plan.js";
import { listFile, writeManifest } from "./model-folder.js";
import { readJson, writeJson } from "./run-folder.js";
import { withModel } from "./scoring.js";

/** Users give both single sentences and running text, so a threshold is judged on lines of each length. */
const SENTENCES_A_LINE = [1, 8];

/** Rewrites the settings of the `draft` model. The run folder's stay, so a run that resumes makes the same choice. */
export async function chooseThresholds(
  plan: Plan,
  { folder, manifest }: { folder: string; manifest: Manifest },
  dev: Document[],
): Promise<void> {
  const { task, files } = manifest.components.find(({ task }) => task === plan.recipe.task) as ComponentEntry;
  const file = join(folder, task, SETTINGS);
  const settings = await readJson<{ method: { segmentation?: Segmentation } }>(file);
  const { segmentation } = settings.method;
  if (!segmentation) {
    const reason = '"choose" needs a method that finds sentence ends. Leave it out, and run this again.';
    throw new KugiriError("bad-recipe", reason, { file: plan.source.file });
  }
  const save = async (name: string, value: unknown): Promise<void> => {
    Object.assign(segmentation, { [name]: value });
    await writeJson(file, settings);
    files[SETTINGS] = await listFile(file);
    await writeManifest(folder, manifest);
  };
  // Scripts with no full stop, such as Thai, part their sentences with a space.
  const gap = segmentation.spaced || dev.some(({ text }) => /\p{sc=Thai}/u.test(text)) ? " " : "";
  for (const [name, values] of Object.entries(plan.recipe.choose ?? {})) {
    let best = { value: values[0], f1: -1 };
    for (const value of values) {
      await save(name, value);
      const f1 = await sentenceF1(plan, folder, dev, gap);
      if (f1 > best.f1) best = { value, f1 };
    }
    await save(name, best.value);
    plan.context.note(`Chose ${name} ${JSON.stringify(best.value)}: sentence F1 ${best.f1.toFixed(2)} on dev.`);
  }
}

function sentenceF1(plan: Plan, model: string, dev: Document[], gap: string): Promise<number> {
  return withModel(plan, model, {}, async (annotate) => {
    let total = 0;
    for (const count of SENTENCES_A_LINE) {
      const lines: Document[] = [];
      for (let start = 0; start < dev.length; start += count) {
        const texts = dev.slice(start, start + count).map(({ text }) => text);
        lines.push({ text: texts.join(gap), sentences: [] });
      }
      await annotate(lines);
      total += scoreDependencies(dev, lines).Sentences.f1;
    }
    return total / SENTENCES_A_LINE.length;
  });
}
