/** The files of the model folders on a web server. */
import { KugiriError } from "../../document/errors.js";
import { isListedFile, type ManifestReader } from "../files.js";
import { MANIFEST } from "../folder-layout.js";
import type { ComponentEntry, Manifest } from "../manifest.js";
import { download } from "./download.js";

/** Bytes of model files. `total` grows when a layer that was not loaded is asked for. */
export interface Progress {
  loaded: number;
  total: number;
}

export interface FolderOptions {
  /** The folder that holds the model folders. The default is `/models/` on the page's own site. */
  baseUrl?: string | URL;
  onProgress?: (progress: Progress) => void;
}

export class Site {
  /** The model folder of each component of the manifests that were fetched. */
  private readonly folders = new Map<ComponentEntry, URL>();
  private readonly files = new Map<string, Progress>();

  constructor(
    private readonly options: FolderOptions,
    private readonly readManifest: ManifestReader,
  ) {}

  async manifest(name: string): Promise<Manifest> {
    const folder = modelUrl(name, this.options.baseUrl);
    const bytes = await download(new URL(MANIFEST, folder));
    if (!bytes) {
      const advice = `Serve the model's folder there (ready models are in node_modules/kugiri/models), or set baseUrl.`;
      throw new KugiriError("unknown-model", `There is no model "${name}": ${folder}${MANIFEST} is missing. ${advice}`);
    }
    const manifest = this.readManifest(bytes, name);
    for (const component of manifest.components) this.folders.set(component, folder);
    return manifest;
  }

  /** Counts a file towards the total before its download begins. */
  expect(component: ComponentEntry, file: string): Progress {
    const { href } = this.urlOf(component, file);
    const progress = this.files.get(href) ?? { loaded: 0, total: component.files[file]?.bytes ?? 0 };
    this.files.set(href, progress);
    return progress;
  }

  async read(component: ComponentEntry, file: string): Promise<Uint8Array<ArrayBuffer> | undefined> {
    const url = this.urlOf(component, file);
    const listed = component.files[file];
    const progress = this.expect(component, file);
    const onBytes = (loaded: number): void => {
      progress.loaded = Math.max(progress.loaded, Math.min(loaded, progress.total));
      const sum = (key: keyof Progress): number => [...this.files.values()].reduce((all, each) => all + each[key], 0);
      this.options.onProgress?.({ loaded: sum("loaded"), total: sum("total") });
    };
    if (!listed?.from) return download(url, onBytes);
    // A site may have no such owner, or another model under its name. The file is then in the model's own folder.
    const shared = await download(url, onBytes).catch(() => undefined);
    return shared && (await isListedFile(shared, listed)) ? shared : download(this.urlOf(component, file, ""), onBytes);
  }

  /** A shared file is in the folder of its owner, which stands beside the model's. */
  private urlOf(component: ComponentEntry, file: string, from = component.files[file]?.from): URL {
    return new URL(`${from ? `../${from}/` : ""}${component.task}/${file}`, this.folders.get(component));
  }
}

/** A worker made from a blob has no folder, but it has its maker's origin. An edge function has neither. */
export function pageUrl(): string | undefined {
  const { document, location } = globalThis;
  return document?.baseURI ?? (location?.protocol === "blob:" ? location.origin : location?.href);
}

/** The folder of the model `name`. A name that is a whole URL needs no base. */
export function modelUrl(name: string, baseUrl: string | URL = "/models/"): URL {
  return asFolder(name, /^[a-z][\w+.-]*:\/\//i.test(name) ? undefined : asFolder(baseUrl, pageUrl()));
}

function asFolder(path: string | URL, base?: string | URL): URL {
  let url: URL;
  try {
    url = new URL(path, base);
  } catch {
    throw new KugiriError("bad-input", `"${path}" is not a whole URL. Set baseUrl to that of the models' folder.`);
  }
  if (!url.pathname.endsWith("/")) url.pathname += "/";
  return url;
}
