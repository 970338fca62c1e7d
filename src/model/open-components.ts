/** The components that a parser has opened. Each opens once, when first needed, and after the one that it stands on. */
import { KugiriError } from "../document/errors.js";
import type { Network } from "../runtime/network.js";
import { type Component, type ModelSource, openComponent } from "./component.js";
import { baseOf, type ComponentEntry } from "./manifest.js";
import type { Provider } from "./plan.js";

export class OpenComponents {
  private readonly components = new Map<ComponentEntry, Promise<Component>>();
  private readonly networks: Network[] = [];
  /** Calls to the networks. A set of them would keep their scores in memory until the next full collection. */
  private running = 0;
  private onIdle?: () => void;
  private closed = false;

  /** A failure is not remembered, so that a later call can try again. */
  open({ source, entry }: Provider): Promise<Component> {
    this.checkOpen();
    const known = this.components.get(entry);
    if (known) return known;
    const opening = this.openWithBase(source, entry);
    this.components.set(entry, opening);
    opening.catch(() => this.components.delete(entry));
    return opening;
  }

  checkOpen(): void {
    if (!this.closed) return;
    throw new KugiriError("parser-closed", "The parser was closed during this call. Await every call before close().");
  }

  /** Calls that are under way fail. The networks first finish what they are running. */
  async close(): Promise<void> {
    this.closed = true;
    await Promise.allSettled(this.components.values());
    if (this.running > 0) {
      await new Promise<void>((resolve) => {
        this.onIdle = resolve;
      });
    }
    for (const network of this.networks) await network.close();
  }

  private async openWithBase(source: ModelSource, entry: ComponentEntry): Promise<Component> {
    const baseEntry = baseOf(source.manifest, entry);
    const base = baseEntry && (await this.open({ source, entry: baseEntry }));
    const openNetwork: ModelSource["openNetwork"] = async (...what) => this.watched(await source.openNetwork(...what));
    return openComponent({ ...source, openNetwork }, entry, base);
  }

  private watched(network: Network): Network {
    this.networks.push(network);
    const run: Network["run"] = async (graph, batch, signal) => {
      this.checkOpen();
      this.running++;
      try {
        return await network.run(graph, batch, signal);
      } finally {
        this.running--;
        if (this.running === 0) this.onIdle?.();
      }
    };
    return { run, close: () => network.close() };
  }
}
