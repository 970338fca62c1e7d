/** The lines of a user dictionary for jieba: a word, then a count, a tag or both, with spaces between. */
import type { DictionaryEntry } from "../document/dictionary-entry.js";

/** The tags of jieba's own dictionary and of its README. Those under no UPOS have no single equal, as idioms do. */
const TAGS_BY_UPOS: Record<string, string> = {
  PROPN: "nr nrfg nrt ns nt nw nz",
  NOUN: "n ng an s t tg q",
  VERB: "v vg vi vq",
  ADJ: "a ag b z",
  ADV: "d dg df ad vd",
  NUM: "m mg",
  PRON: "r rr rg rz",
  ADP: "p",
  INTJ: "e",
  PART: "y uj uv ud",
  PUNCT: "w",
  "": "c eng f g h i j k l mq o u ug ul uz vn x xc zg",
};
const UPOS_OF = new Map(
  Object.entries(TAGS_BY_UPOS).flatMap(([upos, tags]) => tags.split(" ").map((tag) => [tag, upos])),
);

const LINE = /^([^\t]*?\S)(?:\s+(\p{Nd}[\p{Nd}.,]*))?(?:\s+([a-z]+|(?<=\p{Nd}\s+)[A-Z]+))?$/u;
const LONGEST_LINE = 300;
const HAN = /\p{sc=Han}/u;
const KANA = /[\p{sc=Hiragana}\p{sc=Katakana}]/u;
/** The tags that a word in Latin letters has. After such a word, other letters are part of a name: iPhone 16 e. */
const FOREIGN_TAG = /^(?:n|eng|[vx]$)/;

interface Fields {
  word: string;
  count?: string;
  tag?: string;
  isHan: boolean;
  /** Whether the tag is one that jieba would give such a word. */
  isTagged: boolean;
}

function fieldsOf(line: string): Fields | undefined {
  const [, word, count, tag] = (line.length <= LONGEST_LINE && LINE.exec(line)) || [];
  if (!count && !tag) return undefined;
  const isHan = HAN.test(word);
  return { word, count, tag, isHan, isTagged: UPOS_OF.has(tag) && (isHan || FOREIGN_TAG.test(tag)) };
}

/** Whether a list is jieba's: a line has its tags, or a word of Chinese has a count. Hà Nội and iPhone 15 show nothing. */
function isJiebaList(lines: readonly string[]): boolean {
  let hasCounts = false;
  for (const line of lines) {
    const { count, tag, isHan, isTagged } = fieldsOf(line.trim()) ?? {};
    if (isTagged && (isHan || count)) return true;
    if (isHan && !tag) hasCounts = true;
  }
  return hasCounts && !lines.some((line) => KANA.test(line));
}

/**
 * Reads a line of the list `lines`, or gives nothing if it is not one of jieba's. A line that may as well be one word,
 * such as `iPhone 15` among jieba's lines, gives an entry for each reading.
 */
export function jiebaReader(lines: readonly string[]): (line: string) => DictionaryEntry[] | undefined {
  const isJieba = isJiebaList(lines);
  return (line) => {
    const fields = fieldsOf(line);
    if (!fields) return undefined;
    const { word, count, tag, isHan, isTagged } = fields;
    const entry: DictionaryEntry = { form: word };
    // A count of 0 takes a word out of jieba's dictionary.
    const listed = Number(count) === 0 ? [] : [entry];
    if (!isJieba) return isHan && count && tag ? [...listed, { form: line }] : undefined;
    if (tag && (isTagged || (isHan && tag === tag.toLowerCase()))) entry.xpos = tag;
    if (isTagged && UPOS_OF.get(tag ?? "")) entry.upos = UPOS_OF.get(tag ?? "");
    if (isTagged || (isHan && !tag)) return listed;
    return isHan || count ? [...listed, { form: line.replace(/\s+/g, " ") }] : undefined;
  };
}
