/** Writes a tuned transformer as a folder that Transformers or PEFT loads. */
import { existsSync } from "node:fs";
import { mkdir, readdir, rename, rmdir } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { KugiriError } from "../../document/errors.js";
import { type TokenizerChoice, transformerBackbone, transformerSchema } from "../../encoders/transformer-backbone.js";
import { writeTokenizer } from "../../io/hub.js";
import { type LabelsSettings, labelsSettings } from "../../layers/words/labels.js";
import { readData } from "../../model/component.js";
import { languageOf } from "../../model/files.js";
import { openModel } from "../../model/node/source.js";
import { Backend } from "../../runtime/node/backend.js";
import { WEIGHTS } from "../../runtime/node/backend-network.js";
import { findPython, type PythonOptions } from "../../runtime/node/python.js";
import { hubTokenizer } from "../../tokenizer/hub/hub-tokenizer.js";
import { readOrigin } from "../run/origin.js";
import { withRunFolder, writeJson } from "../run/run-folder.js";
import { framedTokenizer } from "./framed-tokenizer.js";

export interface ExportOptions extends PythonOptions {
  out: string;
  format: "transformers" | "peft";
  tokenizer?: TokenizerChoice;
}

export async function exportModel(model: string, options: ExportOptions): Promise<void> {
  const { format, note } = options;
  const out = resolve(options.out);
  function refuse(reason: string): never {
    throw new KugiriError("cannot-export", `The model ${model} ${reason}`);
  }
  if (existsSync(out) && (await readdir(out).catch(() => [out])).length) {
    throw new KugiriError("out-taken", `${options.out} exists and is not an empty folder, so choose another --out.`);
  }
  const source = await openModel(model, { weights: true, note });
  const component = source.manifest.components.find(({ backbone }) => backbone === "transformer");
  if (!component) refuse("has no transformer. Only a model that was trained with --backbone has one.");
  const folder = join(source.folder, component.task);
  const { settings: saved } = await readData(source, component);
  const settings = transformerSchema.parse(saved.backbone);
  const tagger = component.task === "words";
  if (settings.frozen) refuse("keeps its transformer as it was published. Train it without --freeze.");
  if (format === "peft" && !settings.lora) refuse("has no adapters. Train it with --lora.");
  if (format === "transformers" && !tagger) {
    refuse(`is no tagger. ${settings.lora ? "Pass --format peft for its adapters" : "Train one with --task words"}.`);
  }
  if (format === "transformers" && settings.lora?.bits) refuse("is in 4 bits. Pass --format peft for its adapters.");
  if (!existsSync(join(folder, WEIGHTS))) refuse('has no PyTorch weights. Train it without "keepWeights: false".');
  const origin = await readOrigin(folder);
  if (origin?.remote) refuse("is built by its own code, for which Transformers has no classes.");
  const files = settings.tokenizers[options.tokenizer ?? settings.trainedWith];
  if (!files) refuse("has a tokenizer that cannot be split. Leave out --tokenizer.");
  const backbone = await transformerBackbone(
    { ...settings, frozen: undefined },
    await languageOf(source),
    hubTokenizer,
  );
  const id2label = tagger ? { ...labelNames(labelsSettings.parse(saved.method)) } : undefined;
  // A backbone that was a folder goes by that folder's name.
  const base = origin?.revision ? origin.source : basename(String(component.recipe.backbone ?? "backbone"));

  await withRunFolder(`${out}.run`, async (run) => {
    await run.clear();
    try {
      const draft = join(run.folder, "model");
      await mkdir(draft);
      await writeWeights(folder, { out: draft, layout: format, id2label, base, revision: origin?.revision }, options);
      await writeTokenizer(draft, framedTokenizer(files, backbone));
      // The config of adapters has no place for labels.
      if (format === "peft" && id2label) await writeJson(join(draft, "labels.json"), id2label);
      if (existsSync(out)) await rmdir(out);
      await rename(draft, out);
    } finally {
      await run.discard();
    }
  });
  note?.(`Wrote ${options.out}.`);
}

/** In the order of the `boundaries` head. A token of several words joins their tags with `+`. */
function labelNames({ morphology, tokenTags }: LabelsSettings): string[] {
  const tags = morphology.tags.map((tag) => tag.split("\t").filter(Boolean).join("|"));
  return tokenTags.flatMap((words) => ["", "B-", "I-"].map((place) => place + words.map((tag) => tags[tag]).join("+")));
}

async function writeWeights(component: string, request: object, options: PythonOptions): Promise<void> {
  const backend = new Backend(await findPython(options), ["convert", component, "--device", "cpu"]);
  try {
    backend.send(request);
    while (await backend.next());
  } finally {
    await backend.close();
  }
}
