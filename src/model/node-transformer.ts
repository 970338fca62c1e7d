import { KugiriError } from "../document/errors.js";
import type { Backbone } from "../tasks/backbone.js";
import type { ComponentEntry, ComponentSettings } from "./manifest.js";
import type { FolderSource, SourceOptions } from "./node-source.js";

export async function openTransformer(
  source: FolderSource,
  _component: ComponentEntry,
  settings: ComponentSettings["backbone"],
  _options: SourceOptions,
): Promise<Backbone> {
  throw new KugiriError("model-damaged", `The model ${source.name} has a backbone of unknown kind "${settings.kind}".`);
}
