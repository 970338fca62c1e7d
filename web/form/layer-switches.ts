/** A switch for each layer that can be shown, and the reason why the others cannot. */
import type { Layer } from "../../src/layers/layers.js";
import { byId, element } from "../elements.js";
import { languageOf } from "../languages.js";
import { labelOf, listOf, SWITCHED_LAYERS } from "../layers.js";
import { type Card, cards } from "./language-list.js";

const ONLY_JAPANESE: Layer[] = ["bunsetsu"];
/** Bunsetsu take the place of the words' arcs, so they wait to be asked for. */
const FIRST_TICKED = SWITCHED_LAYERS.filter((layer) => layer !== "bunsetsu");

export const switches = byId("switches");
const boxOf = (layer: Layer): HTMLInputElement => byId(layer);

for (const layer of SWITCHED_LAYERS) {
  const box = element("input", { type: "checkbox", id: layer, disabled: true });
  switches.append(element("label", {}, [box, ` ${labelOf(layer)}`]));
}

/** A hidden switch keeps its tick, for the next language that has its layer. */
export function tickedLayers(): Layer[] {
  return SWITCHED_LAYERS.filter((layer) => boxOf(layer).checked);
}

export function tickLayers(layers: readonly string[] = FIRST_TICKED): void {
  for (const layer of SWITCHED_LAYERS) boxOf(layer).checked = layers.includes(layer);
}

export function offerLayersOfModel({ name, layers }: Card): void {
  const { label, tag } = languageOf(name);
  const missing = offer(layers);
  const foreign = missing.filter((layer) => ONLY_JAPANESE.includes(layer) && tag !== "ja" && tag !== "");
  // The other scripts spell their sounds, so no one misses readings there.
  const unlearned = missing.filter(
    (layer) => !foreign.includes(layer) && (layer !== "forms" || /^(ja|zh|$)/.test(tag)),
  );
  const sibling = cards.find(
    (card) => tag && languageOf(card.name).tag === tag && unlearned.every((layer) => card.layers.includes(layer)),
  );
  const lack = `No ${listOf(unlearned, "disjunction")} for ${label}: each needs a labelled corpus, and this model has learned from none.`;
  const reasons = [
    unlearned.length > 0 && lack,
    unlearned.length > 0 && sibling && `Choose ${languageOf(sibling.name).label} to get them.`,
    foreign.length > 0 && `Only Japanese has ${listOf(foreign, "conjunction")}.`,
  ];
  byId("missing").textContent = reasons.filter(Boolean).join(" ");
}

export function offerLayersOfFile(layers: Layer[]): void {
  const missing = offer(layers);
  byId("missing").textContent = missing.length > 0 ? `This file holds no ${listOf(missing, "disjunction")}.` : "";
}

/** Returns the layers that are missing. */
function offer(layers: Layer[]): Layer[] {
  for (const layer of SWITCHED_LAYERS) boxOf(layer).disabled = !layers.includes(layer);
  return SWITCHED_LAYERS.filter((layer) => !layers.includes(layer));
}
