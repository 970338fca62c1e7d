/** Whether a predicate is what another, which is itself denied, says or thinks: 良い in 良いとは言えない. */
import type { Chunk } from "./chunks.js";
import { isNegated } from "./negation.js";
import type { Tree } from "./tree.js";

/** These endings only quote. A bare と may also mean "if", as in 高いと売れない. */
const QUOTES = /(?:と(?:まで|など|か)?[はも]|とまで|なんて|っては?)$/;
const LOOKS = /(?:よう|そう|ふう|風|みたい)に[はも]?$/;
/** Verbs of saying, thinking and seeming. */
const JUDGES =
  /^(?:[言云思]|い[うえ]|おも[うえ]|考え|感じ|信じ|[見み]え|聞こえ|認め|限る|かぎる|断[言定]|判断|評価|(?:程|ほど)遠い)/;
/** What is not known or not noticed is still so: 高いとは知らなかった. */
const FACTIVE = /^(?:知る|しる|気[づ付]|気がつ|忘れ|驚く)/;
/** So is what surprised: こんなに高いとは思わなかった. */
const SURPRISE = /^(?:こんなに?|これほど|ここまで|あんなに|あれほど|まさか)/;
/** An impression is a noun that the clause describes: 良い気がしない, 良い印象はない, and the こと of 思ったことは一度もない. */
const IMPRESSION = /^(?:気|感じ|印象|覚え|記憶)$/;
/** 言いがたい, 考えにくい and 程遠い deny what they quote, though not themselves. */
const HARDLY = /(?:にく|がた|難|づら|程遠|ほど遠)(?:い|く|かっ)/;

/** Two such negations cancel, as the predicate's own do. */
export function isUnderNegation(tree: Tree, chunks: Chunk[], index: number): boolean {
  let under = false;
  for (let at = judgeOf(tree, chunks, index); at >= 0; at = judgeOf(tree, chunks, at)) {
    const { head, last } = chunks[at];
    if (isNegated(tree, chunks[at]) !== HARDLY.test(tree.text(head, last))) under = !under;
  }
  return under;
}

/** The chunk that says or thinks the chunk at `index`, or -1. */
function judgeOf(tree: Tree, chunks: Chunk[], index: number): number {
  const { ending, parent, relation } = chunks[index];
  if (parent <= index) return -1;
  const above = chunks[parent];
  const lemma = tree.lemma(above.head);
  const outer = above.parent > parent ? above.parent : -1;
  // 良いかというと、そうでもない asks in order to answer.
  if (ending.endsWith("かと") && /^[い言](?:うと|えば|ったら|われると)/.test(tree.text(above.head, above.last)))
    return outer;
  const isImpression = IMPRESSION.test(lemma) || (lemma === "こと" && ending.endsWith("た"));
  if (isImpression && relation === "acl" && /^[がはも]$/.test(above.ending)) {
    return outer >= 0 && /^(?:する|[な無]い|ある)$/.test(tree.lemma(chunks[outer].head)) ? outer : -1;
  }
  const judges = JUDGES.test(lemma);
  if ((!judges && tree.words[above.head].upos !== "VERB") || FACTIVE.test(lemma)) return -1;
  const quoted =
    QUOTES.test(ending) ||
    (ending.endsWith("と") && relation === "ccomp") ||
    ((ending.endsWith("と") || LOOKS.test(ending)) && judges);
  if (!quoted) return -1;
  const isSurprise = ({ first, last, parent: own }: Chunk): boolean =>
    (own === index || own === parent) && SURPRISE.test(tree.text(first, last));
  return /なかった|でした/.test(above.ending) && chunks.slice(0, index).some(isSurprise) ? -1 : parent;
}
