import { availableParallelism } from "node:os";
import { readDictionary } from "../io/dictionary-file.js";
import type { DownloadReporter } from "../model/node/download.js";
import type { SourceOptions } from "../model/node/source.js";
import { createApp } from "./app.js";
import { type Listening, listen } from "./listen.js";
import { Service } from "./service.js";
import { openSources, siteFiles } from "./site.js";

export interface ServerOptions extends Pick<SourceOptions, "device" | "python"> {
  host: string;
  port: number;
  /** The most requests that may be parsing or waiting at once. */
  queue: number;
  /** The most threads that parse. The default is one for each core. */
  threads?: number;
  model?: string[];
  /** Lets clients download the user's own models. The ready ones are public anyway. */
  shareModels?: boolean;
  dictionary?: string;
  allowHost?: string[];
  allowOrigin?: string[];
}

export async function startServer(options: ServerOptions, reporter: DownloadReporter = {}): Promise<Listening> {
  const { host, port, model, device, python, allowHost = [], allowOrigin = [] } = options;
  const sources = await openSources(model, { device, python, ...reporter });
  const dictionary = options.dictionary === undefined ? undefined : await readDictionary(options.dictionary);
  const most = { requests: options.queue, threads: options.threads ?? availableParallelism() };
  const service = new Service(sources, { device, python, dictionary, threads: options.threads }, most);
  const shared = new Map([...sources].filter(([, { ready }]) => ready || options.shareModels));
  try {
    // A model that was named shows its faults now. Of the ready ones, all but the default wait until they are used.
    for (const name of model ? service.names : service.names.slice(0, 1)) await service.check(name);
    const app = createApp(service, await siteFiles(shared), { hosts: [host, ...allowHost], origins: allowOrigin });
    const { url, close } = await listen(app, host, port);
    return { url, close: () => close().then(() => service.close()) };
  } catch (error) {
    await service.close();
    throw error;
  }
}
