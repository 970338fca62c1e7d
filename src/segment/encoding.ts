/** Runs the `units` graph on a batch of texts. */
import type { Backbone, EncoderCall } from "../encoders/backbone.js";
import type { Network, Outputs } from "../runtime/network.js";
import { type CutText, cutText, type Hiding, type ReadText } from "./cut-text.js";

/** A text that the `units` graph has read. */
export interface Encoding extends CutText {
  /** A row for each visible unit. There are no outputs if there are none. */
  outputs: Outputs;
}

export async function cutTexts(backbone: Backbone, texts: readonly ReadText[], hiding: Hiding): Promise<CutText[]> {
  const cuts = await Promise.all(texts.map(({ read }) => backbone.cut(read)));
  return texts.map((text, index) => cutText(text, cuts[index], hiding));
}

export async function encodeTexts(
  { backbone, network }: { backbone: Backbone; network: Network },
  cuts: readonly CutText[],
  call: EncoderCall,
): Promise<Encoding[]> {
  const inputs = cuts.map(({ input }) => input);
  const outputs = await backbone.encode(network, inputs, call);
  return cuts.map(({ text, units, visibleUnits, shapes, input, rules }, index) => {
    return { text, units, visibleUnits, shapes, input, rules, outputs: outputs[index] };
  });
}
