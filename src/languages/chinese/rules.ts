import type { LanguageRules } from "../../rules/model-language.js";
import type { RuleTable } from "../../rules/rule-table.js";
import { HAN_AFFIX } from "../han-affix.js";
import { hanTerms, simplified } from "../han-terms.js";
import { markChineseNegations } from "./negation.js";

const SPEECH = "[说說道问問喊答叫曰]";

const table: RuleTable = {
  finishedClause: "[了吧呢啊呀啦哦喔嘛吗嗎哈]|谢谢|謝謝",
  openClause: "[和与與把被在是]|(?<![㐀-鿿])[我你他她][们們也都很]",
  remark: "[(（](?:[苦大爆微失]?笑|冷?汗|[哭泣泪淚怒喜悲惊驚困爆])[)）]",
  // Who spoke may follow a quotation: “快跑！”他喊道。
  continuation: `(?<=[”」』"’])(?:的(?!确|確)|之类|之類|等(?![到了一我你他她])|这句|這句|[㐀-鿿]{1,12}${SPEECH}[着著]?(?<!知道|味道|[小听聽]说|[小听聽]說)(?=[。，,]))`,
  announcement: SPEECH,
};

export const rules: LanguageRules = {
  table,
  markPolarity: markChineseNegations,
  affix: HAN_AFFIX,
  inOneScript: simplified,
  terms: hanTerms("的了吗呢吧啊呀嘛啦", { maxUnits: 2, minLength: 2, maxCost: 11 }),
};
