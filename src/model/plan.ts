/** Which components a call runs, in what order, and for which layers. */
import { KugiriError } from "../document/errors.js";
import { type AddedLayer, declarationOf, LAYERS, type Layer, withDerived } from "../layers/layers.js";
import type { ModelSource } from "./component.js";
import { type ComponentEntry, layersOf, loansOf } from "./manifest.js";

/** A component of the loaded model, or of one that it borrows from. */
export interface Provider {
  source: ModelSource;
  entry: ComponentEntry;
}

/** One component's turn. */
export interface Step extends Provider {
  /** The layers whose fields it writes. */
  layers: Layer[];
  /** Those, and what it must work out for itself to find them. */
  asked: ReadonlySet<Layer>;
  /** It works on a copy, and only the fields of its `layers` are taken from that. */
  added: boolean;
}

/** What a document that keeps its tree already has. */
const GIVEN_WITH_TREE: readonly Layer[] = ["words", "dependency"];

export class Planner {
  private readonly providers = new Map<Layer, Provider>();
  private readonly first: Provider;

  /** `borrowed` names other models to take layers from. */
  constructor(
    private readonly source: ModelSource,
    borrowed: ReadonlyMap<AddedLayer, ModelSource>,
  ) {
    const own = source.manifest.components.map((entry) => ({ source, entry }));
    this.first = own[0];
    for (const provider of own.toReversed()) {
      for (const layer of withDerived(provider.entry.layers)) this.providers.set(layer, provider);
    }
    const lent = [...(source.lenders ?? [])].filter(
      ([layer, lender]) => !this.providers.has(layer) && giverOf(lender, layer),
    );
    for (const [layer, other] of [...lent, ...borrowed]) {
      const entry = giverOf(other, layer);
      if (!entry) throw lacks(other, layer);
      const known = [...this.providers.values()].find((provider) => provider.entry === entry);
      this.providers.set(layer, known ?? { source: other, entry });
    }
  }

  /** Every layer that some component gives. */
  get layers(): Layer[] {
    return LAYERS.filter((layer) => this.providers.has(layer));
  }

  /** The steps of `parse`. An added layer runs unasked only if the first component was trained for it. */
  parsing(add: readonly AddedLayer[]): Step[] {
    const { layers, task } = this.first.entry;
    const main = layers.filter((layer) => {
      const declaration = declarationOf(layer);
      return declaration.use !== "added" || declaration.task?.name === task;
    });
    return this.steps([...main, ...this.always(), ...add], []);
  }

  /** The steps of `tokenize`. */
  tagging(): Step[] {
    return this.steps(["words", ...this.always()], []);
  }

  /** The steps that add layers to a document which keeps its words and tree. */
  adding(add: readonly AddedLayer[]): Step[] {
    return this.steps(add, GIVEN_WITH_TREE);
  }

  private always(): Layer[] {
    return this.layers.filter((layer) => declarationOf(layer).use === "always");
  }

  private steps(wanted: readonly Layer[], given: readonly Layer[]): Step[] {
    const byProvider = new Map<Provider, Layer[]>();
    for (const layer of this.withNeeds(wanted, given)) {
      // A derived layer runs no network, so it takes a turn of its own.
      const provider = declarationOf(layer).derived ? { ...this.provider(layer) } : this.provider(layer);
      byProvider.set(provider, [...(byProvider.get(provider) ?? []), layer]);
    }
    return Array.from(byProvider, ([provider, layers]) => {
      const needs: readonly string[] = layers.flatMap((layer) => declarationOf(layer).needs);
      const asked = new Set([...provider.entry.layers.filter((layer) => needs.includes(layer)), ...layers]);
      const added = layers.every((layer) => declarationOf(layer).use === "added");
      return { ...provider, layers, asked, added };
    });
  }

  /** `wanted` and the added layers that they need, in the order in which they run. */
  private withNeeds(wanted: readonly Layer[], given: readonly Layer[]): Layer[] {
    const all = new Set(wanted);
    for (const layer of all) {
      this.provider(layer);
      for (const need of declarationOf(layer).needs as Layer[]) {
        if (declarationOf(need).use === "added") all.add(need);
        else if (!all.has(need) && !given.includes(need)) {
          const reason = `The layer ${layer} needs ${need}, which the model ${this.source.name} does not give.`;
          throw new KugiriError("no-layer", `${reason} Add it to a model that does.`);
        }
      }
    }
    return LAYERS.filter((layer) => all.has(layer));
  }

  provider(layer: Layer): Provider {
    const provider = this.providers.get(layer);
    if (!provider) throw lacks(this.source, layer);
    return provider;
  }
}

function giverOf({ manifest }: ModelSource, layer: Layer): ComponentEntry | undefined {
  return manifest.components.find(({ layers }) => withDerived(layers).includes(layer));
}

function lacks({ name, manifest }: ModelSource, layer: Layer): KugiriError {
  const [, lender] = loansOf(manifest).find(([borrowed]) => borrowed === layer) ?? [];
  if (lender) {
    const reason = `The model ${name} takes its ${layer} from the model ${lender}.`;
    return new KugiriError(
      "no-layer",
      `${reason} Name that model for the layer or, on a site, serve it beside this one.`,
    );
  }
  return new KugiriError(
    "no-layer",
    `The model ${name} does not give ${layer}. It gives ${layersOf(manifest).join(", ")}.`,
  );
}
