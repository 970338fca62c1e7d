import type { LanguageRules } from "../../rules/model-language.js";
import type { RuleTable } from "../../rules/rule-table.js";
import { FINAL_SPACE } from "./final-space.js";
import { thaiTerms } from "./terms.js";

const THAI = "[\\u0e01-\\u0e4e]";
/** Words that are spelled with consonants alone, as abbreviations are. */
const PLAIN_WORDS = "คน|ผม|นก|รถ|ลง|ตก|จบ|พบ|ลม|นม|ฝน|หมด|ตรง|ครบ|ตลก|ขนม|ถนน|ตกลง|[ก-ฮ]{1,3}[อว][งนมกดบย]|ขอ|รอ|พอ";
/** No abbreviation ends so. */
const WORD_END = "[ะาำ่-๋ๆ]|[ะ-ู่-๋][วงยบ]";
/** Titles, bodies of government, kinds of firm and units, which may touch the word before them. */
const KNOWN = "รมว|ผอ|ผบ|นพ|พญ|ผศ|รศ|จนท|ครม|กทม|รพ|บจก|ชม|ซม|กก|โทร";
/** Three consonants in a row, the last of which closes few words. */
const INITIALS = "[ก-ฮ]{2}[จชตทส]";

/** A chain such as พ.ศ, a common abbreviation, or a few consonants that stand alone. */
const ABBREVIATION = [
  `${THAI}\\.${THAI}{1,3}(?<![ะาำ่-๋].?)`,
  `(?:${KNOWN})(?<![เ-ไ]...?|[ัิ-ู]กก)`,
  `(?<![เ-ไั])${INITIALS}`,
  `(?<!${THAI})(?:โทร|(?!(?:${PLAIN_WORDS})\\.)[ก-ฮ]{1,5})`,
].join("|");

const table: RuleTable = {
  apart: `\\.(?<=${THAI}\\.)(?:(?<=(?:${WORD_END})\\.)|(?!${THAI}|[\\d.])(?<!(?:${ABBREVIATION})\\.))`,
  abbreviation: `${ABBREVIATION}|${THAI}(?<!${WORD_END})(?=\\.${THAI})`,
  finishedClause: "ครับ|ค่ะ|คะ|นะ|จ้า|จ้ะ|เลย|แล้ว|มาก|จัง",
  finalSpace: FINAL_SPACE,
};

export const rules: LanguageRules = { table, terms: thaiTerms };
