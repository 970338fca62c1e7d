/** The files of a model folder, wherever it is. Nothing here needs a network's runtime. */
import { KugiriError } from "../document/errors.js";
import { openLanguage } from "../languages/open.js";
import type { ModelLanguage } from "../rules/model-language.js";
import { damaged } from "./folder-layout.js";
import type { ComponentEntry, ListedFile, Manifest } from "./manifest.js";

export type ManifestReader = (bytes: Uint8Array, model: string) => Manifest;

export interface ModelFiles {
  /** As the user named it. */
  name: string;
  manifest: Manifest;
  /** A file of the component, or undefined if it is missing. */
  read(component: ComponentEntry, file: string): Promise<Uint8Array<ArrayBuffer> | undefined>;
  /** `readChecked` with no promise, on a platform that can. It also spares the copy that Web Crypto makes. */
  readSync?(component: ComponentEntry, file: string): Uint8Array;
}

export async function sha256(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export async function isListedFile(bytes: Uint8Array<ArrayBuffer>, listed?: ListedFile): Promise<boolean> {
  // Browsers withhold Web Crypto from pages served over plain HTTP; there only the size is checked.
  return bytes.length === listed?.bytes && (!crypto.subtle || (await sha256(bytes)) === listed.sha256);
}

/** A file of the component, checked: damaged weights would still run, and give wrong parses. */
export async function readChecked(source: ModelFiles, component: ComponentEntry, file: string): Promise<Uint8Array> {
  if (source.readSync) return source.readSync(component, file);
  const bytes = await source.read(component, file);
  if (bytes && (await isListedFile(bytes, component.files[file]))) return bytes;
  throw badFile(source, component, file, bytes);
}

/** `bytes` are what was found in the file's place. */
export function badFile(source: ModelFiles, component: ComponentEntry, file: string, bytes?: Uint8Array): KugiriError {
  const listed = component.files[file];
  const path = `${component.task}/${file}`;
  const fault = bytes ? "is not the file that was saved" : "is missing";
  if (!listed?.from) return damaged(source.name, `${path} ${fault}`);
  const advice = `Copy it into the model's folder from the ${listed.from} that came with the model.`;
  return new KugiriError(
    "model-damaged",
    `The model ${source.name} shares ${listed.from}/${path}, which ${fault}. ${advice}`,
  );
}

const languages = new WeakMap<Manifest, ModelLanguage>();

/** A model's components share one, so that its patterns are compiled once. */
export async function languageOf({ manifest }: Pick<ModelFiles, "manifest">): Promise<ModelLanguage> {
  const opened = languages.get(manifest) ?? (await openLanguage(manifest));
  if (!languages.has(manifest)) languages.set(manifest, opened);
  return languages.get(manifest) ?? opened;
}
