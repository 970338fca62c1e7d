/** A word's lemma, normal form and conjugated form, from the analyses that were chosen for its pieces. */
import type { Analysis, Description } from "./analysis.js";
import { compoundNorm, longUnitNorm } from "./long-units.js";
import { isNegation } from "./negation.js";
import { isUncutVerb, type Piece } from "./pieces.js";
import { changeEnding, keyOf, withPlainWidth } from "./spelling.js";
import { conjugates } from "./tags.js";

const LENGTHENING = /[ー〜~ぁぃぅぇぉっ]/;

/**
 * UniDic files 信じ under 信ずる, but a text that writes 信じ means 信じる. The だ of 読んだ is the past tense た, voiced by
 * the verb before it, and must not pass for the copula.
 */
function spelledLemma({ lemma, tag }: Analysis, key: string): string {
  if (lemma === "だ" && tag.xpos === "助動詞-助動詞-タ") return "た";
  return lemma.endsWith("ずる") && key[lemma.length - 2] === "じ" ? `${lemma.slice(0, -2)}じる` : lemma;
}

function normOf(
  form: string,
  key: string,
  pieces: Piece[],
  chosen: Analysis[],
  lemma: string,
  inflects: boolean,
  long: boolean,
): string {
  const tag = pieces[0].wordTag;
  if (tag.family === "symbol" && chosen[0].norm === pieces[0].key) return withPlainWidth(form);
  if (pieces[0].number && /^[\d,]+(?:\.\d+)?$/.test(key)) return key.replaceAll(",", "");
  if (tag.isName) return key;
  if (pieces.length === 1) return long ? longUnitNorm(chosen[0]) : chosen[0].norm;
  return long && tag.top !== "感動詞" ? compoundNorm(pieces, chosen, tag, inflects) : lemma;
}

export function describeWord(form: string, pieces: Piece[], chosen: Analysis[], long: boolean): Description {
  const key = pieces.length === 1 ? pieces[0].key : keyOf(form);
  const tag = pieces[0].wordTag;
  const last = chosen[chosen.length - 1];
  if (tag.family !== "auxiliary" && conjugates(tag) && isUncutVerb(pieces)) {
    const [{ lemma, norm, inflection }] = chosen;
    const negative = chosen.some((each) => isNegation(each.tag, each.norm));
    return { lemma, norm, inflection: last.inflection ?? inflection, negative };
  }
  const whole = pieces.length === 1;
  const inflects = last.inflection !== undefined && (whole || conjugates(tag) || !tag.xpos);
  const isPoliteNegative = !whole && key.endsWith("ません");
  const lastKey = pieces[pieces.length - 1].key;
  const plainLemma =
    whole || (inflects && !isPoliteNegative)
      ? key.slice(0, key.length - lastKey.length) + spelledLemma(last, lastKey)
      : key;
  const norm = normOf(form, key, pieces, chosen, plainLemma, inflects, long);
  // A lemma loses its lengthening, but keeps the text's widths.
  const changes = plainLemma !== key && (inflects || LENGTHENING.test(key));
  const asWritten = changes ? changeEnding(form, key, plainLemma) : form;
  return {
    lemma: asWritten ?? plainLemma,
    norm,
    inflection: inflects ? last.inflection : undefined,
    negative: isNegation(whole ? last.tag : tag, norm),
  };
}
