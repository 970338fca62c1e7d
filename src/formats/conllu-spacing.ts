const ESCAPES = new Map([
  [" ", "\\s"],
  ["\t", "\\t"],
  ["\r", "\\r"],
  ["\n", "\\n"],
  ["|", "\\p"],
  ["\\", "\\\\"],
]);
const UNESCAPES = new Map([...ESCAPES].map(([character, escaped]) => [escaped, character]));

/**
 * Text as a MISC value, in the escapes of `SpacesAfter`. What `others` matches and has no short escape becomes
 * `\uXXXX`, one for each UTF-16 unit.
 */
export function escapeMisc(text: string, others: RegExp = /[\p{White_Space}|\\]/gu): string {
  const hex = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}`;
  return text.replace(others, (found) => ESCAPES.get(found) ?? found.split("").map(hex).join(""));
}

export function unescapeMisc(value: string): string {
  return value.replace(
    /\\(?:[strnp\\]|u[0-9a-fA-F]{4})/g,
    (escaped) => UNESCAPES.get(escaped) ?? String.fromCharCode(Number.parseInt(escaped.slice(2), 16)),
  );
}

/** The white space that a token's MISC column puts after it. */
export function spacesAfter(misc: string): string {
  if (misc === "_") return " ";
  if (misc === "SpaceAfter=No") return "";
  const [, spaces] = /(?:^|\|)SpacesAfter=([^|]*)/.exec(misc) ?? [];
  if (spaces) return unescapeMisc(spaces).replace(/\P{White_Space}/gu, "");
  return /(?:^|\|)SpaceAfter=No *(?:\||$)/.test(misc) ? "" : " ";
}
