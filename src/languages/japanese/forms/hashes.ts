import { hashText } from "../../../encoders/hash.js";

/** Keeps hashes small integers, which the engine does not box. */
const HASH_BITS = 0x3fffffff;

/** The hash of the strings joined. Saved weights depend on it. */
export function hashOf(...texts: string[]): number {
  let hash = hashText(texts[0]);
  for (let index = 1; index < texts.length; index++) hash = hashText(texts[index], hash);
  return hash & HASH_BITS;
}
