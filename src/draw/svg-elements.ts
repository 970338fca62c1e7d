/** The pieces of a picture. Looks are set by attributes, which every editor reads and a page's CSS can override. */

export interface Panel {
  width: number;
  height: number;
  markup: string;
}

export const NO_PANEL: Panel = { width: 0, height: 0, markup: "" };

const STYLES = {
  form: { size: 17, fill: "#1c2128" },
  tag: { size: 11, fill: "#59636e" },
  label: { size: 12, fill: "#0b5cad" },
  role: { size: 12, fill: "#1c2128" },
  note: { size: 10, fill: "#424a53" },
  kana: { size: 10, fill: "#59636e" },
};
export type TextStyle = keyof typeof STYLES;

export const LINE_COLOUR = "#6e7781";
export const DOUBT_COLOUR = "#b35900";

/** Below this confidence, a word or a predicate is marked. */
const DOUBT = 0.7;

export function isDoubtful({ confidence = 1 }: { confidence?: number }): boolean {
  return confidence < DOUBT;
}

/** Any text as XML character data or an attribute's value. What XML cannot hold, even escaped, becomes a visible sign. */
export function escapeXml(text: string): string {
  return (
    text
      .toWellFormed()
      .replace(/[\ufffe\uffff]/g, "\ufffd")
      // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
      .replace(/[\0-\x08\x0b\x0c\x0e-\x1f]/g, (control) => String.fromCharCode(0x2400 + control.charCodeAt(0)))
      .replaceAll("&", "&amp;")
      .replaceAll("<", "&lt;")
      .replaceAll(">", "&gt;")
      .replaceAll('"', "&quot;")
  );
}

/** A generous guess that needs no font, so that Node and every browser lay a picture out alike. */
export function textWidth(text: string, style: TextStyle): number {
  let ems = 0;
  for (const character of text) {
    if (/[\p{Mn}\p{Me}\p{Cf}]/u.test(character)) continue;
    if (/\p{Emoji_Presentation}/u.test(character)) ems += 1.25;
    else if (/[mwMW@%]|[^\0-\u10ff\u1e00-\u1fff\uff61-\uff9f]/.test(character)) ems += 1;
    else if (/[ijlrtf .,:;'-]/.test(character)) ems += 0.42;
    else ems += /[\p{Lu}#&+<=>~]/u.test(character) ? 0.78 : 0.65;
  }
  return Math.ceil(ems * STYLES[style].size);
}

/** Text centred on `x`, with its baseline at `y`. */
export function write(text: string, style: TextStyle, x: number, y: number): string {
  if (text === "") return "";
  const { size, fill } = STYLES[style];
  const place = `x="${Math.round(x)}" y="${y}" text-anchor="middle"`;
  return `<text class="${style}" ${place} font-size="${size}" fill="${fill}">${escapeXml(text)}</text>`;
}

export function box(x: number, y: number, width: number, height: number, looks: string): string {
  return `<rect x="${Math.round(x)}" y="${y}" width="${Math.round(width)}" height="${height}" rx="4" ${looks}/>`;
}

export type ItemKind =
  "arc" | "word" | "bunsetsu" | "compound" | "entity" | "predicate" | "argument" | "phrase" | "leaf";

/** One thing that a reader can point at. `data-item` holds its kind and its indices in the sentence, for a page. */
export function item(kind: ItemKind, indices: number[], markup: string, state = ""): string {
  return `<g class="${kind}${state && ` ${state}`}" data-item="${kind} ${indices.join(" ")}">${markup}</g>\n`;
}

/** Shown when the pointer rests on the group that holds it. Each fact is a line. */
export function tooltip(facts: (string | false | undefined)[]): string {
  return `<title>${escapeXml(facts.filter(Boolean).join("\n"))}</title>`;
}

/** One panel under another. An empty one takes no room. */
export function stack(panels: Panel[], gap: number): Panel {
  const whole = { width: 0, height: 0, markup: "" };
  for (const [index, { width, height, markup }] of panels.filter(({ height }) => height > 0).entries()) {
    const top = index === 0 ? 0 : whole.height + gap;
    whole.markup += `<g transform="translate(0 ${top})">${markup}</g>\n`;
    whole.width = Math.max(whole.width, width);
    whole.height = top + height;
  }
  return whole;
}
