/** A record's fields as comments such as `# meta::shop = 渋谷`, the form in which UD's GUM has its metadata. */
import type { Sentence } from "../../document/document.js";
import { unitEscape } from "../../document/spelled-out.js";
import { type Field, fieldText } from "../fields.js";
import { stringify } from "../json.js";

const OPENING = "# meta::";
const COMMENT = /^# meta::([^=]*)=(.*)$/s;
const UNSAFE = /^$|^["\s]|\s$|[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\ufffd]/u;

/** What a valid comment cannot hold as it is becomes a JSON string in ASCII. */
function written(text: string, isName = false): string {
  const isSafe = !UNSAFE.test(text) && text.normalize("NFC") === text && !(isName && text.includes("="));
  return isSafe ? text : JSON.stringify(text).replace(/[^ -<>-~]/g, unitEscape);
}

function read(spelled: string): string {
  const text = spelled.trim();
  try {
    return text.startsWith('"') ? JSON.parse(text) : text;
  } catch {
    return text;
  }
}

/** Each sentence with a comment for each field, unless it has such comments. */
export function withMeta(sentences: Sentence[], fields: readonly Field[]): Sentence[] {
  if (fields.length === 0) return sentences;
  const added = fields.map((field) => `${OPENING}${written(field.name, true)} = ${written(fieldText(field))}`);
  return sentences.map((sentence) => {
    const { comments = [] } = sentence;
    if (comments.some((comment) => comment.startsWith(OPENING))) return sentence;
    return { ...sentence, comments: [...comments, ...added] };
  });
}

/** Every value is read back as a string. */
export function metaFields({ comments = [] }: Sentence): Field[] {
  return comments.flatMap((comment) => {
    const [, name, value] = COMMENT.exec(comment) ?? [];
    return name === undefined ? [] : { name: read(name), json: stringify(read(value)) };
  });
}
