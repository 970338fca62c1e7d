/** Text that is safe to show on a terminal. */

const CONTROLS = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;
const CONTROLS_IN_LINES = new RegExp(`(?![\\t\\n]|\\r\\n)${CONTROLS.source}`, "gu");

/** A UTF-16 unit as JSON escapes it. */
export function unitEscape(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** Spells out whatever could move the cursor, send a command or reverse the line. Nothing is cut. */
export function spelledOut(text: string): string {
  return text.replace(CONTROLS, unitEscape);
}

/** As `spelledOut`, but tabs and line ends stay. */
export function linesSpelledOut(text: string): string {
  return text.replace(CONTROLS_IN_LINES, unitEscape);
}
