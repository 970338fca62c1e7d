import type { Word } from "../../document/document.js";
import { compoundsInTree, joinsUniversally, type TreeRules } from "../../layers/compounds/universal.js";
import type { NounRules } from "../../rules/noun-rules.js";
import { isNoun } from "../../segment/term-spelling.js";

/** Nouns of position, such as or, and formal nouns, such as ruwe, do the work of particles. */
export const isNominal = (word: Word): boolean => isNoun(word) && !/^(?:位置|形式)名詞/.test(word.xpos ?? "");

const TREE_RULES: TreeRules = {
  isHead: isNominal,
  joins: (link) => isNominal(link.head) && isNominal(link.dependent) && joinsUniversally(link),
};

export const ainuNounRules: NounRules = { compounds: (words) => compoundsInTree(words, TREE_RULES) };
