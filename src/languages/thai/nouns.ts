import type { Word } from "../../document/document.js";
import { compoundsInTree, joinsUniversally, type TreeRules } from "../../layers/compounds/universal.js";
import type { NounRules } from "../../rules/noun-rules.js";
import { isNoun } from "../../segment/term-spelling.js";

/** These make a noun of the verb after them: การพัฒนา, ความปลอดภัย, ผู้โดยสาร. */
export const NOMINALISER = /^(?:การ|ความ|ผู้|นัก|ที่|เครื่อง)$/;
/** Nouns that only say when. */
const ADVERBIAL = /^(?:เมื่อวาน|วันนี้|พรุ่งนี้|ปัจจุบัน|ตอน|ช่วง|ขณะ|ครั้ง)/;

export const isAdverbial = ({ form }: Word): boolean => ADVERBIAL.test(form);
const isPredicate = ({ upos }: Word): boolean => upos === "VERB" || upos === "ADJ";

const TREE_RULES: TreeRules = {
  isHead: (word) => isNoun(word) && !isAdverbial(word),
  joins(link) {
    const { dependent, head, bare } = link;
    if (isAdverbial(dependent)) return false;
    if (dependent.deprel === "obj") return bare && isNoun(dependent);
    if (NOMINALISER.test(head.form) && dependent.id === head.id + 1 && isPredicate(dependent)) return true;
    return joinsUniversally(link);
  },
};

export const thaiNounRules: NounRules = { compounds: (words) => compoundsInTree(words, TREE_RULES) };
