/** What a record holds besides its text: a table's other columns, or the other fields of a line of JSON. */
import { spelledOut } from "../document/spelled-out.js";
import { isReplaced, namedFields, stringify } from "./json.js";

/** The value is JSON as it was written, so that a 64-bit id keeps every digit. */
export interface Field {
  name: string;
  json: string;
}

/** What a line of `--input roles` asks about. */
const QUESTION = ["sentence", "predicate", "args"];

/** The fields of a JSON object, without its text and any earlier parse of that. */
export function otherFields(source: string | undefined): Field[] {
  if (source === undefined) return [];
  const fields = namedFields(source).map(({ name, rest }) => ({
    name,
    json: rest.slice(rest.indexOf(":") + 1).trim(),
  }));
  const isQuestion = fields.some(({ name, json }) => name === "predicate" && /^\{.*"word_start"/s.test(json));
  return fields.filter(({ name }) =>
    name === "text" || name === "sentences" ? !isReplaced(name, source) : !(isQuestion && QUESTION.includes(name)),
  );
}

export function objectOf(fields: readonly Field[]): string {
  return `{${fields.map(({ name, json }) => `${stringify(name)}:${json}`).join(",")}}`;
}

/** A string is itself, `null` is empty, and any other value is its JSON. */
export function fieldText({ json }: Field): string {
  if (json === "null") return "";
  return json.startsWith('"') ? JSON.parse(json) : json;
}

/** For people: the fields that are not empty, on one line. */
export function fieldsLine(source: string | undefined): string {
  const shown = otherFields(source).flatMap((field) => {
    const text = fieldText(field);
    return text ? `${field.name}=${text}`.replace(/\s+/g, " ") : [];
  });
  return spelledOut(shown.join("  "));
}
