/** The treebank seldom joins a negation to the next word, so the tagger misses it in 没坏, 别买 and 不贵. */
import type { Word } from "../../document/document.js";

/** A negation at the start of a word, or after an adverb that was joined to it, and the rest of that word. */
const NEGATION = /^[从從并並还還都也全可请請]?([没沒别別不无無勿甭])(.*)$/;
const NEGATING_CHARACTER = /[没沒别別不无無勿甭]/;
/** What follows 没 where it is read mò, "sink". */
const SINKS = /^(?:收|落|入|世|[齿齒]|[顶頂]|[药藥])$/;
/** Before 没收 these adverbs, and after it these complements, show that it is "has not received". */
const NOT_YET = /^(?:[还還并並从從]|[从從][来來]|一直|根本)$/;
const COMPLEMENT = /^[到过過着著齐齊完好拾]/;
/** What follows 别 where it means "other" or "part from". */
const OTHER = /^(?:[的人名称稱号號传傳致緻样樣扭个個具无無有处處后後]|[离離]$|出心|[开開]生)/;
/** Words in 不 that are not the denial of their rest, such as 不错, "good", and 不断, "always". */
const OWN_MEANING = /^(?:[错錯同少过過久断斷幸朽然已菲俗凡愧禁仅僅但光单單论論管停时時妨免料由外]|得[了已不])/;

/** Whether the word at `index` denies. Nothing where the tagger knows as well as a rule does. */
function denies(words: readonly Word[], index: number): boolean | undefined {
  const { form, upos = "" } = words[index];
  const [, negation, rest] = NEGATION.exec(form) ?? [];
  if (!negation || upos === "PROPN") return undefined;
  const [previous, next] = [words[index - 1]?.form ?? "", words[index + 1]?.form ?? ""];
  if ("没沒".includes(negation)) {
    // At the end of a question it only asks: 吃了没？
    if (!rest && (upos === "PART" || previous === "了")) return undefined;
    return !SINKS.test(rest) || (rest === "收" && (NOT_YET.test(previous) || COMPLEMENT.test(next)));
  }
  if (!/^(?:VERB|AUX|ADJ|ADV)$/.test(upos)) return undefined;
  if ("别別".includes(negation)) return rest || upos === "ADV" ? !OTHER.test(rest || next) : undefined;
  if ("无無".includes(negation)) return /^[法需须須]$/.test(rest) || undefined;
  if (negation === "不" && (rest.length > 2 || OWN_MEANING.test(rest))) return undefined;
  return true;
}

/** Gives `Polarity=Neg` to the negations among a sentence's tagged words, and takes it from their lookalikes. */
export function markChineseNegations(words: Word[]): void {
  for (let index = 0; index < words.length; index++) {
    const word = words[index];
    const negative = NEGATING_CHARACTER.test(word.form) ? denies(words, index) : undefined;
    if (negative === undefined) continue;
    const { Polarity: _, ...others } = word.feats;
    word.feats = negative ? { ...others, Polarity: "Neg" } : others;
  }
}
