/** Joins the short units of a parse into long ones, so that one teacher's parses serve both. */
import type { Sentence, Word } from "../../../document/document.js";
import { miscValue } from "../../../document/misc.js";
import { hasXpos } from "./tree.js";

const FUNCTIONAL = /^(助詞|助動詞|補助記号-(括弧|読点|句点))/;
const CONJUGATION = /-((?:文語)?(?:[一四五上下][一二]?段|.行変格|助動詞|形容詞).*)$/;
const NOUN = /^(名詞-(普通|固有)|接尾辞)/;
const PLAIN_NOUN = /^(名詞-普通名詞|接尾辞-名詞的)-(一般|サ変可能|助数詞可能)$/;
const NO_TAGS = { upos: undefined, xpos: undefined, feats: {} };

/** Whether `word` goes on the long unit of the word before it. */
function continues(word: Word, previous: Word): boolean {
  if (word.deprel === "fixed") return true;
  if (miscValue(word, "BunsetuBILabel") === "B") return false;
  if ([word, previous].some(({ xpos = "" }) => FUNCTIONAL.test(xpos))) return false;
  if (hasXpos(word, "接尾辞") || /^(接頭辞|接尾辞-形状詞的)/.test(previous.xpos ?? "")) return true;
  if (hasXpos(word, "動詞")) return word.deprel === "aux" || previous.upos === "VERB" || /^[す過]ぎ/.test(word.form);
  if (hasXpos(word, "名詞-数詞") || /^[約第]$/.test(word.form)) return !NOUN.test(previous.xpos ?? "");
  return (previous.head ?? 0) > previous.id && !/^(aux|cop|case|mark)$/.test(word.deprel ?? "");
}

/** A long unit's tag says what the word is in its sentence, where a short unit's says what it may be. */
function tagsOf(parts: Word[], top: Word): Partial<Word> {
  const { xpos = "" } = parts[parts.length - 1];
  if (parts[1]?.deprel === "fixed") return NO_TAGS;
  if (xpos.startsWith("動詞")) return { upos: "VERB", xpos: `動詞-一般-${CONJUGATION.exec(xpos)?.[1]}` };
  if (xpos.startsWith("形容詞")) return { xpos: "形容詞-一般-形容詞" };
  if (parts.length > 1 && parts[parts.length - 1].form === "さ") return { upos: "NOUN", xpos: "名詞-普通名詞-一般" };
  const hasOthers = parts.some((part) => /^(名詞-(数詞|固有)|代名詞)/.test(part.xpos ?? ""));
  if (top.upos === "NOUN" && PLAIN_NOUN.test(xpos) && !hasOthers) return { xpos: "名詞-普通名詞-一般" };
  return parts.length === 1 && !/可能|語幹/.test(xpos) ? {} : NO_TAGS;
}

/** The treebank of long units takes some relations from the tags, so they are unknown where those are. */
function relationOf(word: Word, units: Word[], parts: Word[]): string | undefined {
  const { deprel, head = 0, id } = word;
  const isFigure = (unit?: Word): boolean => /^\d/.test(unit?.form ?? "");
  if (parts[1]?.deprel === "fixed" && head < id) {
    return deprel !== "case" && CONJUGATION.test(parts[parts.length - 1].xpos ?? "") ? "aux" : deprel;
  }
  if (isFigure(word) && (isFigure(units[head - 1]) || /^(、|から)$/.test(units[id]?.form ?? ""))) return undefined;
  if (deprel === "cop") return units[head - 1]?.xpos ? deprel : undefined;
  return deprel === "obl" && !word.xpos && /^[はに]$/.test(units[id]?.form ?? "") ? undefined : deprel;
}

/** A tag or relation that the rules cannot tell is left out, so that training passes over it. */
export function inLongUnits(sentence: Sentence, text: string): Sentence {
  const { words } = sentence;
  const groups: Word[][] = [];
  const unitIds = words.map((word, index) => {
    if (index > 0 && continues(word, words[index - 1])) groups[groups.length - 1].push(word);
    else groups.push([word]);
    return groups.length;
  });
  const units = groups.map((parts, index): Word => {
    const top = parts.findLast(({ head }) => !head || unitIds[head - 1] !== index + 1) ?? parts[0];
    const [first, { end }] = [parts[0], parts[parts.length - 1]];
    const place = { id: index + 1, start: first.start, end, form: text.slice(first.start, end) };
    const misc = parts.length > 1 ? `BunsetuBILabel=${miscValue(first, "BunsetuBILabel")}` : first.misc;
    return { ...top, ...place, head: top.head && unitIds[top.head - 1], lemma: undefined, misc, ...tagsOf(parts, top) };
  });
  return {
    ...sentence,
    words: units.map((unit, index) => ({ ...unit, deprel: relationOf(unit, units, groups[index]) })),
  };
}
