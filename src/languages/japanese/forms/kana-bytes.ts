/** Text that is mostly kana, at one byte for a kana and three for any other UTF-16 code unit. */

const FIRST_KANA = 0x3041;
const LAST_KANA = 0x30fc;
const ESCAPE = 0xff;

export function encodeKana(text: string): number[] {
  return text.split("").flatMap((character) => {
    const code = character.charCodeAt(0);
    return code >= FIRST_KANA && code <= LAST_KANA ? [code - FIRST_KANA] : [ESCAPE, code >> 8, code & 0xff];
  });
}

export function decodeKana(bytes: Uint8Array, start: number, end: number): string {
  const codes: number[] = [];
  for (let at = start; at < end; at += bytes[at] === ESCAPE ? 3 : 1) {
    codes.push(bytes[at] === ESCAPE ? (bytes[at + 1] << 8) | bytes[at + 2] : FIRST_KANA + bytes[at]);
  }
  return String.fromCharCode(...codes);
}
