import type { Word } from "../../document/document.js";
import { compoundsInTree, joinsUniversally, type TreeRules } from "../../layers/compounds/universal.js";
import type { NounRules } from "../../rules/noun-rules.js";
import { isNoun } from "../../segment/term-spelling.js";
import { HAN_AFFIX } from "../han-affix.js";
import { simplified } from "../han-terms.js";

/** Nouns that only say when or where. */
const ADVERBIAL =
  /^(?:[今昨明去前后当每次翌同][天日年晚]|[上下本][周月]|[上中下]午|[早晚]上|目前|当[前时]|现在|如今|最近|近[日期年]来?|[过未将][去来]|[以之此][前后外时]|期间|时候?|[其之当][中间]|[上下中内里外前后间][面边]?)$/;
export const CLASSIFIER = /^[个位名种些条件项家次款份张只台部座场批类]$/;
/** Adjectives that only pick out or count. */
const DETERMINER = /^(?:其[他它]|所有|任何|一切|有[关關]|相[关關]|不同|[上下][述列]|.?多|.?少|全部|整[个個])$/;

const isAffix = ({ upos, form }: Word): boolean => upos === "PART" && HAN_AFFIX.test(form);
export const isAdverbial = ({ form }: Word): boolean => ADVERBIAL.test(simplified(form));
const isNominal = (word: Word): boolean => isAffix(word) || (isNoun(word) && !isAdverbial(word));

const TREE_RULES: TreeRules = {
  isHead: isNominal,
  joins(link) {
    const { dependent, head, bare } = link;
    const { deprel, form, upos } = dependent;
    if (isNoun(head) && isAdverbial(head)) return false;
    // The treebank makes a prefix, such as the 新 of 新能源, a case marker.
    if (deprel === "case") return isAffix(dependent) && dependent.id < head.id;
    if (deprel === "amod") return bare && upos === "ADJ" && !DETERMINER.test(form) && dependent.id < head.id;
    // Two characters with no conjunction between them are one term, as 中美 is.
    if (deprel === "conj") return bare && isNoun(dependent) && isNoun(head) && (head.form + form).length === 2;
    if (deprel !== "nmod") return joinsUniversally(link);
    if (upos === "NOUN" && CLASSIFIER.test(simplified(form))) return false;
    return bare && isNominal(head) && (isNominal(dependent) || upos === "X");
  },
};

export const chineseNounRules: NounRules = { compounds: (words) => compoundsInTree(words, TREE_RULES) };
