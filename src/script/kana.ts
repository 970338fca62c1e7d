const KATAKANA_OFFSET = 0x60;

export function toKatakana(text: string): string {
  return text.replace(/[ぁ-ゖゝゞ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + KATAKANA_OFFSET));
}

export function toHiragana(text: string): string {
  return text.replace(/[ァ-ヶヽヾ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - KATAKANA_OFFSET));
}

const VARIANTS = "ァィゥェォッャュョヮヵヶヰヱヲハヒフヘホ";
const PLAIN = "アイウエオツヤユヨワカケイエオワイウエオ";

/**
 * Katakana without the differences that compounding and the old spelling make: voicing, small kana, ヰヱヲ and the
 * ハ row. Each kana stays one character.
 */
export function looseKana(katakana: string): string {
  return katakana.replace(/[ァ-ヺ]/g, (kana) => {
    const unvoiced = kana.normalize("NFD")[0];
    return PLAIN[VARIANTS.indexOf(unvoiced)] ?? unvoiced;
  });
}
