import { LINE_BREAK } from "../../document/white-space.js";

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
 * Text as the value of one of kugiri's own MISC keys. It has UD's escapes, and `=` and all else that is not printable
 * ASCII become `\uXXXX`, so that no normalisation can change the value.
 */
export function escapeMisc(text: string): string {
  return text.replace(
    /[^!-~]|[|\\=]/g,
    (unit) => ESCAPES.get(unit) ?? `\\u${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}`,
  );
}

/** Kana, common Han, and printable ASCII but for `|`, `\` and `=`. */
const PLAIN = /^[!-<>-[\]-{}~\u3041-\u3096\u30a1-\u30ff\u4e00-\u9fff]*$/;
const UNSAFE = /[|\\=\p{White_Space}\p{Cc}\p{Cs}\ufeff\ufffd]/gu;

/** As `escapeMisc`, for a value that people read: letters stay as they are, unless normalisation would change them. */
export function escapeText(text: string): string {
  if (PLAIN.test(text)) return text;
  const escaped = text.replace(UNSAFE, escapeMisc);
  return `=${escaped}`.normalize("NFC") === `=${escaped}` ? escaped : escapeMisc(text);
}

export function unescapeMisc(value: string): string {
  return value.replace(
    /\\(?:[strnp\\]|u[0-9a-fA-F]{4})/g,
    (escaped) => UNESCAPES.get(escaped) ?? String.fromCharCode(Number.parseInt(escaped.slice(2), 16)),
  );
}

type Side = "After" | "Before";

/**
 * The MISC items for white space on one side of a token. UD escapes only the space, tab, CR and LF, and any other
 * space stands as itself. But a valid column is in NFC, has no line break, has no two spaces together and does not end
 * in one. So `SpacesAfter` comes as near as it may, and `GapAfter` follows it with the exact characters.
 */
export function spacingItems(side: Side, gap: string): string {
  const exact = escapeMisc(gap);
  if (!exact.includes("\\u")) return `Spaces${side}=${exact}`;
  let nearest = "";
  let afterBare = false;
  for (const space of gap.normalize("NFC")) {
    const escaped: string | undefined =
      ESCAPES.get(space) ?? (LINE_BREAK.test(space) ? "\\n" : afterBare ? "\\s" : undefined);
    afterBare = escaped === undefined;
    nearest += escaped ?? space;
  }
  return `Spaces${side}=${nearest}|Gap${side}=${exact}`;
}

/** The keys that `spacingItems` writes. */
export const GAP_KEYS: readonly string[] = ["SpacesAfter", "SpacesBefore", "GapAfter", "GapBefore"];

function statedSpaces(side: Side, misc: string): string | undefined {
  if (!misc.includes(`Spaces${side}=`)) return undefined;
  const items = misc.split("|");
  const value = (key: string): string | undefined => items.find((item) => item.startsWith(key))?.slice(key.length);
  const spaces = value(`Gap${side}=`) || value(`Spaces${side}=`);
  return spaces ? unescapeMisc(spaces).replace(/\P{White_Space}/gu, "") : undefined;
}

/** The white space that the MISC columns of two neighbouring tokens put between them. */
export function spacesBetween(left: string, right: string): string {
  const after = statedSpaces("After", left) ?? (/(?:^|\|)SpaceAfter=No *(?:\||$)/.test(left) ? "" : " ");
  return after + (statedSpaces("Before", right) ?? "");
}

/** A MISC column without stray white space at its end. UDPipe ends one with the very spaces of `SpacesAfter`. */
export function trimMisc(misc: string): string {
  const trimmed = misc.trimEnd();
  if (trimmed === misc || !/(?:^|\|)Spaces\w+=[^|]*$/.test(misc)) return trimmed;
  return trimmed + misc.slice(trimmed.length).replaceAll(" ", "");
}
