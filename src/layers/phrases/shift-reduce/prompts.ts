/** A parser's state as a prompt: `stack <head> queue`. */
import { z } from "zod";
import { walk } from "../../../document/phrases.js";
import { CLOSE, closing, opening, type Speller, type SpeltWord } from "../markers.js";
import type { Item, ParserState } from "./transitions.js";

export const promptShape = {
  /** `full` is the paper's. Where it would outgrow the backbone's window, the short one stands in. */
  prompt: z.enum(["full", "short"]).default("short"),
  /** The subtrees and the coming words that the short prompt shows. */
  stack: z.int().min(2).default(3),
  queue: z.int().min(1).default(8),
  /** Whether each word comes with its POS tag, which the user must then give. */
  tags: z.boolean().default(false),
};
export type PromptOptions = z.infer<z.ZodObject<typeof promptShape>>;

/** The ids at each position. The network reads their sum. */
export type Prompt = number[][];

const [HEAD, CUE, NOTHING] = ["<head>", "Action:", "<none>"];
const slot = (index: number): string => `<${index}>`;

export function promptMarkers({ stack, queue }: PromptOptions): string[] {
  const slots = Array.from({ length: 2 * stack + queue }, (_, index) => slot(index));
  return [HEAD, CUE, NOTHING, CLOSE, "reduce", "unary", ...slots];
}

/** In the short prompt a word keeps this many tokens from each of its ends. */
const WORD_END = 3;
/** The most ids at one position: a word, its tag, a bracket and the slot. */
export const POOL = 2 * WORD_END + 3;

/** With the `room` that the move takes after it. */
export function shortPromptLength({ stack, queue }: PromptOptions, room = 1): number {
  return 2 * stack + queue + 3 + room;
}

/** It leaves `room` in the backbone's window for the move. */
export function promptOf(
  state: ParserState,
  words: SpeltWord[],
  speller: Speller,
  options: PromptOptions,
  room = 1,
): Prompt {
  const full = options.prompt === "full" ? fullPrompt(state, words, speller, room) : undefined;
  return full ?? shortPrompt(state, words, speller, options);
}

/** Every subtree as an S-expression and every word still to read, one token a position. Undefined if too long. */
function fullPrompt(
  { stack, next }: ParserState,
  words: SpeltWord[],
  speller: Speller,
  room: number,
): Prompt | undefined {
  const { window, special } = speller.backbone;
  const prompt = [[special.start]];
  const add = (ids: number[]): boolean => ids.every((id) => prompt.push([id]) <= window - room);
  const addWord = ({ ids, tag }: SpeltWord): boolean => add(ids) && add(tag);
  let leaf = 0;
  for (const item of stack) {
    for (const { node, entering } of walk(item.node)) {
      if (!node.children.length && !entering) continue;
      const marker = entering ? opening(node.label) : CLOSE;
      if (!(node.children.length ? add(speller.mark(marker)) : addWord(words[leaf++]))) return undefined;
    }
  }
  return add(speller.mark(HEAD)) && words.slice(next).every(addWord) && add(speller.mark(CUE)) ? prompt : undefined;
}

/**
 * A word takes one position. A subtree takes two: its label with its first word, and its last word with the label of
 * its last child. Each also has a marker for its slot, since most backbones know only relative positions.
 */
export function shortPrompt(state: ParserState, words: SpeltWord[], speller: Speller, options: PromptOptions): Prompt {
  const nothing = speller.mark(NOTHING);
  function word(index: number): number[] {
    if (index >= words.length) return nothing;
    const { ids, tag } = words[index];
    return [...(ids.length > 2 * WORD_END ? [...ids.slice(0, WORD_END), ...ids.slice(-WORD_END)] : ids), ...tag];
  }
  function subtree(item: Item | undefined): Prompt {
    if (!item) return [nothing, nothing];
    const child = item.node.children.at(-1);
    if (!child) return [word(item.first), word(item.first)];
    const close = child.children.length ? closing(child.label) : CLOSE;
    return [
      [...speller.mark(opening(item.node.label)), ...word(item.first)],
      [...word(item.last), ...speller.mark(close)],
    ];
  }
  const items = Array.from({ length: options.stack }, (_, index) => state.stack.at(index - options.stack));
  const queue = Array.from({ length: options.queue }, (_, index) => word(state.next + index));
  const cells = [...items.flatMap(subtree), ...queue].map((ids, index) => [...ids, ...speller.mark(slot(index))]);
  cells.splice(2 * options.stack, 0, speller.mark(HEAD));
  return [[speller.backbone.special.start], ...cells, speller.mark(CUE)];
}
