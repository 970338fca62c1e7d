import { toPinyin } from "../script/pinyin.js";
import { excerpt, KugiriError } from "./errors.js";

/** A word that stays whole, with the tags and lemma that it is to have. */
export interface DictionaryEntry {
  form: string;
  upos?: string;
  xpos?: string;
  lemma?: string;
  norm?: string;
  /** In katakana or hiragana, or in pinyin with tone marks or tone numbers. */
  reading?: string;
  /** UniDic's conjugation type, such as 五段-ラ行. With it, the entry matches every form of `form`. */
  conjugation?: string;
  /** A label such as ORG, for `--add entities`. It wins over the network, and `O` says that the word is no entity. */
  entity?: string;
  /** Applies the entry even where its edges are not plausible word boundaries. */
  force?: boolean;
}

export const UPOS = "ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X".split(" ");
export const TEXT_FIELDS = ["form", "upos", "xpos", "lemma", "norm", "reading", "conjugation", "entity"] as const;
export const NO_ENTITY = "O";
const LONGEST = 250;
const KANA = /^[ぁ-ゖァ-ヺー・ ]+$/;

function refuse(reason: string): never {
  throw new KugiriError("dictionary-entry", reason);
}

/** Refuses an entry that could match nothing, or that would make the output invalid. */
export function checkEntry(entry: DictionaryEntry): void {
  for (const field of TEXT_FIELDS) {
    const value = entry[field] ?? "";
    if (typeof value !== "string") refuse(`The ${field} of a dictionary entry must be a string.`);
    if (value.length > LONGEST) refuse(`${excerpt(value)} has over ${LONGEST} characters, the limit for a ${field}.`);
    if (/\p{Cc}/u.test(value)) refuse(`${excerpt(value)} holds a tab, a line break or a control character. Remove it.`);
  }
  const { form, upos, xpos, reading, entity } = entry;
  if (!form?.trim()) refuse("The word is empty. Fill in its form, or delete the entry.");
  if (upos && !UPOS.includes(upos)) refuse(`${excerpt(upos)} is not a UPOS tag. Use one of ${UPOS.join(", ")}.`);
  if (xpos && /\s/.test(xpos)) refuse(`The xpos ${excerpt(xpos)} holds white space, which CoNLL-U forbids there.`);
  if (entity && /\s/.test(entity))
    refuse(`The entity label ${excerpt(entity)} holds white space. Write it as in WORK_OF_ART.`);
  if (reading && !KANA.test(reading.normalize("NFKC")) && !toPinyin(reading, form)) {
    const advice = "Write it in katakana or hiragana, or with its tones, as yín háng or yin2 hang2.";
    refuse(`The reading ${excerpt(reading)} is not kana or pinyin. ${advice}`);
  }
}
