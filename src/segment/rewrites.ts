/**
 * Multiword tokens as one label for each unit, saying what the unit becomes when the token is spelt out as words.
 * In `don't`, `n` becomes a cut and itself; in イタカㇱ, カ becomes ㇰ, a cut and ア.
 */
import type { Units } from "../tokenizer/units/unit.js";
import { type Layout, type UnitRange, unitRanges } from "./layout.js";

const CUT = "\t";
/** Stands in a label for the unit's own text. Alone, it is the label of every unit that stays as it is. */
export const SAME = "\n";

/** Aligning costs the cube of a token's length, and no language has multiword tokens as long as this. */
const LONGEST = 100;

/** The labels that turn `pieces`, the texts of a token's units, into `forms`. They change as few units as they can. */
export function findRewrites(pieces: string[], forms: string[]): string[] | undefined {
  const target = [...forms.join(CUT)];
  if (target.length > LONGEST || pieces.length > LONGEST) return undefined;
  let paths = [{ cost: 0, labels: [] as string[] }];
  for (const piece of pieces) {
    const earlier = paths;
    paths = Array.from({ length: target.length + 1 }, (_, end) => {
      const options = earlier.slice(0, end + 1).map((path, start) => {
        const label = target.slice(start, end).join("").replace(piece, SAME);
        return { cost: path.cost + costOf(label), path, label };
      });
      const { cost, path, label } = options.reduce((best, option) => (option.cost < best.cost ? option : best));
      return { cost, labels: [...path.labels, label] };
    });
  }
  return paths[target.length].labels;
}

function costOf(label: string): number {
  if (label === SAME) return 0;
  if (label === CUT + SAME) return 1;
  return (label.includes(SAME) ? 10 : 20) + Math.abs(label.length - 1);
}

/** The words that `labels` make of `pieces`, each with the places of the pieces that it came from. */
export function applyRewrites(pieces: string[], labels: string[]): (UnitRange & { form: string })[] {
  const words: (UnitRange & { form: string })[] = [];
  let open = false;
  pieces.forEach((piece, index) => {
    labels[index].split(CUT).forEach((part, place) => {
      if (place > 0) open = false;
      if (!part) return;
      if (!open) words.push({ form: "", first: index, last: index });
      open = true;
      const word = words[words.length - 1];
      word.form += part.replace(SAME, () => piece);
      word.last = index;
    });
  });
  return words;
}

/** The text of each unit in the range. */
export function piecesOf(text: string, { starts, ends }: Units, { first, last }: UnitRange): string[] {
  return Array.from({ length: last + 1 - first }, (_, at) => text.slice(starts[first + at], ends[first + at]));
}

/** The words that `labels`, one for each of the `units`, make of a token. */
export function spellOut(
  text: string,
  units: Units,
  labels: string[],
  token: UnitRange,
): (UnitRange & { form: string })[] {
  const parts = applyRewrites(piecesOf(text, units, token), labels.slice(token.first, token.last + 1));
  return parts.map(({ form, first, last }) => ({ form, first: token.first + first, last: token.first + last }));
}

/** The label of each unit of a text whose words are known. */
export function unitRewrites({ text, tokens }: Layout, units: Units): string[] {
  const labels = units.keys.map(() => SAME);
  const multiwords = tokens.filter((token) => token.words.length > 1);
  unitRanges(multiwords, units).forEach((range, index) => {
    const pieces = piecesOf(text, units, range);
    const forms = multiwords[index].words.map((word) => word.form);
    labels.splice(range.first, pieces.length, ...(findRewrites(pieces, forms) ?? pieces.map(() => SAME)));
  });
  return labels;
}
