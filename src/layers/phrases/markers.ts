/**
 * The parts of a prompt that are not words. Each has an id below zero and an embedding of its own, so no word, however
 * it is spelt, can pass for one.
 */
import { z } from "zod";
import type { Word } from "../../document/document.js";
import { excerpt, KugiriError } from "../../document/errors.js";
import { withPlainBrackets } from "../../document/phrases.js";
import type { Backbone } from "../../encoders/backbone.js";
import { inherited } from "../../encoders/label-set.js";
import { isTransformer, type TransformerBackbone } from "../../encoders/transformer-backbone.js";

export const CLOSE = ")";
export const opening = (label: string): string => `(${label}`;
export const closing = (label: string): string => `${label})`;
export const tagging = (tag: string): string => `/${tag}`;

/** Marker `index` has the id `-1 - index`. Its embedding starts from those of its `spelling`. */
export const markersSchema = z.array(z.object({ name: z.string(), spelling: z.array(z.int()) }));
export type Markers = z.infer<typeof markersSchema>;

export function causalBackbone(backbone: Backbone, method: string): TransformerBackbone {
  if (isTransformer(backbone) && backbone.causal) return backbone;
  const advice = "Name one with --backbone, such as openai-community/gpt2, or use --method chart.";
  throw new KugiriError("bad-recipe", `The method ${method} needs a causal language model. ${advice}`);
}

/** The tokens that `text` has after a space. Some tokenizers treat the very start of their input differently. */
export async function spell({ tokenizer, special }: TransformerBackbone, text: string): Promise<number[]> {
  const [alone, both] = await Promise.all([tokenizer.encode("a"), tokenizer.encode(`a ${text}`)]);
  const ids = alone.every((id, index) => both[index] === id) ? both.slice(alone.length) : await tokenizer.encode(text);
  return ids.length ? ids : [tokenizer.special.unk ?? special.separator];
}

export function learnMarkers(backbone: TransformerBackbone, names: string[], parent: Markers = []): Promise<Markers> {
  const all = inherited(
    names,
    parent.map(({ name }) => name),
  );
  return Promise.all(all.map(async (name) => ({ name, spelling: await spell(backbone, name) })));
}

/** A word's tokens, and its tag's marker if the prompt shows tags and training saw this one. */
export interface SpeltWord {
  ids: number[];
  tag: number[];
}

const REMEMBERED_WORDS = 50_000;

/** Gives ids to markers and words. */
export class Speller {
  private readonly ids: Map<string, number>;
  private readonly remembered = new Map<string, number[]>();

  constructor(
    readonly backbone: TransformerBackbone,
    private readonly markers: Markers,
    private readonly tags: boolean,
  ) {
    this.ids = new Map(markers.map(({ name }, index) => [name, -1 - index]));
  }

  /** The ids of those `names` that training saw. */
  mark(...names: string[]): number[] {
    return names.flatMap((name) => this.ids.get(name) ?? []);
  }

  /** Undefined for a token. */
  name(id: number): string | undefined {
    return this.markers[-1 - id]?.name;
  }

  async words(words: Word[]): Promise<SpeltWord[]> {
    const spelt: SpeltWord[] = [];
    for (const { form, xpos } of words) {
      if (this.tags && xpos === undefined) {
        const advice = "Give tagged words, with --input brackets or as XPOS with --input conllu.";
        throw new KugiriError("tags-missing", `This model reads POS tags, and ${excerpt(form)} has none. ${advice}`);
      }
      const ids = this.remembered.get(form) ?? (await spell(this.backbone, withPlainBrackets(form)));
      if (form.length < 30 && this.remembered.size < REMEMBERED_WORDS) this.remembered.set(form, ids);
      spelt.push({ ids, tag: this.tags ? this.mark(tagging(xpos as string)) : [] });
    }
    return spelt;
  }
}
