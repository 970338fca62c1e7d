import type { Sentence, Span } from "../document/document.js";
import type { DeclaredLayers } from "./declared-layer.js";

type Move = (span: Span) => Span;
type Data = Record<string, unknown>;

/** The objects of a sentence that belong to no layer. */
const OWN_FIELDS = new Set(["words", "comments", "multiwords", "emptyNodes"]);

/**
 * A copy of `sentence` in which `move` has been applied to its own span, its words and the spans of every layer. Pass the
 * `layers` if the sentence may hold a program's own fields, which then stay as they are.
 */
export function moveSpans(sentence: Sentence, move: Move, layers?: DeclaredLayers): Sentence {
  const copy = { ...moved(sentence, move), words: sentence.words.map((word) => moved(word, move)) };
  for (const field of Object.keys(sentence) as (keyof Sentence)[]) {
    if (typeof sentence[field] !== "object" || OWN_FIELDS.has(field)) continue;
    if (layers && !layers.some(({ spanFields }) => spanFields?.includes(field))) continue;
    Object.assign(copy, movedDeeply({ [field]: sentence[field] }, move));
  }
  return copy;
}

function moved<Item extends Span>(item: Item, move: Move): Item {
  const { start, end } = move(item);
  const copy = { ...item };
  copy.start = start;
  copy.end = end;
  return copy;
}

/** Replaces what `root` holds with moved copies. No tree is too deep for it. */
function movedDeeply(root: Data, move: Move): Data {
  const pending = [root];
  for (let holder = pending.pop(); holder; holder = pending.pop()) {
    for (const key in holder) {
      const value = holder[key];
      if (typeof value !== "object" || value === null) continue;
      if (Array.isArray(value)) holder[key] = value.slice();
      else holder[key] = isSpan(value) ? moved(value, move) : { ...value };
      pending.push(holder[key] as Data);
    }
  }
  return root;
}

function isSpan(value: Partial<Span>): value is Span {
  return typeof value.start === "number" && typeof value.end === "number";
}
