import { memoizeKeys } from "../../memory/memoize.js";
import { characters } from "../../tokenizer/units/characters.js";
import { joinUnits, type Units } from "../../tokenizer/units/unit.js";

const LONGEST = 12;

/** A cluster takes the next character if they share one of these bits. */
function bitsOf(patterns: RegExp[]): (key: string) => number {
  return memoizeKeys((key) => patterns.reduce((bits, pattern, bit) => bits | (Number(pattern.test(key)) << bit), 0));
}

/** Each way in which a cluster goes on: what it is so far, and what follows. */
const JOINTS: [cluster: RegExp, next: RegExp][] = [
  // A trailing vowel, or a consonant under the mark that silences it, ends the syllable before it.
  [/^[ก-ฮเ-ไ]/, /^(?:[ะาๅ]|[ก-ฮ][ิุู]?์)/],
  [/^เ$/, /^เ$/],
  [/^[เ-ไ]+$/, /^[ก-ฮ]/],
  // Vowel spellings that only a closed syllable has. ก็ is a word, and ◌ัว is complete.
  [/(?:[ัื]|.[ก-ฮ]็|^[ข-ฮ]็|^เ[ก-ฮ]ิ)[่-๋]?$(?<=^[ก-ฮเ-ไ].*)/, /^[ก-ฮ]/],
  [/^เ[ก-ฮ]ี[่-๋]?$/, /^ย/],
];
const wanted = bitsOf(JOINTS.map(([cluster]) => cluster));
const offered = bitsOf(JOINTS.map(([, next]) => next));

/**
 * Thai character clusters: the stretches that spelling alone shows to hold no word boundary, such as a consonant with
 * the vowel signs before, above and after it. Other scripts stay single characters. แ typed as two เ has the key of แ.
 */
export function thaiClusters(text: string): Units {
  const units = characters(text);
  const { keys, spaced } = units;
  joinUnits(units, (cluster, index) => {
    const key = keys[index];
    return !spaced[index] && cluster.length + key.length <= LONGEST && (wanted(cluster) & offered(key)) !== 0;
  });
  for (let index = 0; index < units.length; index++) {
    const key = keys[index];
    if (key.length > 1 && key[1] === "เ" && key[0] === "เ") keys[index] = `แ${key.slice(2)}`;
  }
  return units;
}
