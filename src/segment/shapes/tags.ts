import type { Word } from "../../document/document.js";
import { readTag, type Tag } from "../../encoders/tag-label.js";
import type { TextRules } from "../text-rules.js";
import { isEmoji, type ShapeKind } from "./whole-spans.js";

/** Where to find an XPOS if the treebank lacks the UPOS. */
const FALLBACKS: Record<string, string> = { SYM: "PUNCT", PROPN: "NOUN" };

/** Gives a word that is a whole span its tag and lemma. `labels` are the model's tags, commonest first. */
export function shapeTagger(labels: string[], { tables }: TextRules): (word: Word, kind: ShapeKind) => void {
  const tags = labels.map(readTag);

  function choose(upos: string, ...groups: ("name" | "face" | "symbol")[]): Tag {
    const wanted = groups.flatMap((group) => tables.flatMap((table) => table.xpos?.[group] ?? []));
    const listed = wanted.find((xpos) => tags.some((tag) => tag.xpos === xpos));
    const commonest = tags.find((tag) => tag.upos === upos) ?? tags.find((tag) => tag.upos === FALLBACKS[upos]);
    return { upos, xpos: listed ?? commonest?.xpos, feats: upos === "NUM" ? { ...commonest?.feats } : {} };
  }

  const number = choose("NUM");
  const name = choose("PROPN", "name");
  const face = choose("SYM", "face", "symbol");
  const emoji = choose("SYM", "symbol");
  return (word, kind) => {
    word.lemma = word.form;
    if (kind === "figure" && word.upos === "NUM") return;
    const symbol = kind === "face" ? face : emoji;
    const { upos, xpos, feats } = isEmoji(kind) ? symbol : kind === "figure" ? number : name;
    word.upos = upos;
    word.feats = { ...feats };
    if (xpos) word.xpos = xpos;
    else delete word.xpos;
  };
}
