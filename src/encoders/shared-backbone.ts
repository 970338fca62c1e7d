/** A backbone that stands on another component's encoder, and adds a few layers of its own. */
import { z } from "zod";
import { integers } from "../memory/slab.js";
import { idTensor, type Network, runSome } from "../runtime/network.js";
import type { Backbone } from "./backbone.js";

/** What a recipe with `on` says under `encoder`. */
export const sharedEncoderSchema = z.strictObject({
  width: z.int().positive().default(128),
  dilations: z.array(z.int().positive()).default([1]),
  dropout: z.number().min(0).lt(1).default(0.1),
});

export const sharedSchema = z.object({ kind: z.literal("shared"), encoder: sharedEncoderSchema });
export type SharedSettings = z.infer<typeof sharedSchema>;

/** The encoder of a component, ready to run. */
export interface Base {
  backbone: Backbone;
  network: Pick<Network, "run">;
}

/** Its units and examples are those of the base. A sentence that the base has just encoded is not encoded again. */
export function sharedBackbone({ encoder }: SharedSettings, base: Base): Backbone {
  return {
    ...base.backbone,
    encoder: { kind: "shared", base: base.backbone.encoder, ...encoder },
    async encode(network, batch, call) {
      const below = await base.backbone.encode(base.network, batch, call);
      const inputs = below.map(
        ({ unitStates }) => unitStates && { baseStates: unitStates, present: idTensor(integers(unitStates.dims[0])) },
      );
      const outputs = await runSome(network, "units", inputs, call?.signal);
      return outputs.map((own, index) => ({ ...own, ids: below[index].ids }));
    },
  };
}
