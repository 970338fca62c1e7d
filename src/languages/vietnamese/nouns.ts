import type { Word } from "../../document/document.js";
import { compoundsInTree, joinsUniversally, type TreeRules } from "../../layers/compounds/universal.js";
import type { NounRules } from "../../rules/noun-rules.js";
import { isNoun } from "../../segment/term-spelling.js";

/** Nouns that only say when or where. */
const ADVERBIAL = /^(?:hôm.*|.* nay|nay|khi|lúc|lần|hiện tại|trên|dưới|trong|ngoài|trước|sau|giữa|bên|phía)$/i;

/** Classifiers and units have tags of their own, which start as a noun's does. */
export const isNominal = (word: Word): boolean =>
  isNoun(word) && !/^N[cu]/.test(word.xpos ?? "") && !ADVERBIAL.test(word.form);

const TREE_RULES: TreeRules = {
  isHead: isNominal,
  joins(link) {
    const { dependent, head, bare } = link;
    // A verb brings its object into a compound, as in bãi đỗ xe.
    if (dependent.deprel === "obj") return bare && isNominal(dependent) && head.deprel === "compound:vmod";
    if ([dependent, head].some((word) => isNoun(word) && !isNominal(word))) return false;
    return (bare || isNoun(dependent)) && dependent.upos !== "NUM" && joinsUniversally(link);
  },
};

export const vietnameseNounRules: NounRules = { compounds: (words) => compoundsInTree(words, TREE_RULES) };
