import { KugiriError } from "../../../document/errors.js";
import { groupBy } from "../../../encoders/group-by.js";
import { listStarts, packSections, unsigned } from "../../../lexicon/sections.js";
import { encodeKana } from "./kana-bytes.js";
import {
  BUCKET_BITS,
  bucketOf,
  CHECK_SHIFT,
  checkOf,
  KIND_SHIFT,
  KINDS,
  type Kind,
  MAX_LENGTH,
  openingHash,
  type VocabularyArrays,
} from "./vocabulary.js";

interface Listed {
  hash: number;
  head: number;
  /** Each character, followed by its share. */
  pairs: string[];
}

const MAX_PAIRS = 1 << 16;

function readLine(line: string, index: number): Listed {
  const [kind, spelling = "", reading = ""] = line.split("\t");
  const shares = reading.split(" ");
  const { length } = spelling;
  if (
    !KINDS.includes(kind as Kind) ||
    shares.length !== length ||
    length > MAX_LENGTH ||
    !/^[ァ-ヺー ]+$/.test(reading)
  ) {
    const reason = `Line ${index + 1} of the vocabulary needs three fields: a kind (${KINDS.join(", ")}), a spelling of at most ${MAX_LENGTH} characters, and the katakana of each character with spaces between.`;
    throw new KugiriError("bad-recipe", reason);
  }
  const hash = openingHash(spelling.charCodeAt(0), spelling.charCodeAt(1) || 0);
  const head = length | (KINDS.indexOf(kind as Kind) << KIND_SHIFT) | (checkOf(hash) << CHECK_SHIFT);
  return { hash, head, pairs: shares.map((share, at) => spelling[at] + share) };
}

/** `text` has lines of tab-separated fields, as `recipes/ja/vocabulary.py` writes them. */
export function packVocabulary(text: string): Uint8Array {
  const listed = text.split(/\r?\n/).flatMap((line, index) => (line ? readLine(line, index) : []));
  const pairs = [...new Set(listed.flatMap((each) => each.pairs))].sort();
  if (pairs.length > MAX_PAIRS) {
    const reason = `The vocabulary reads its characters in ${pairs.length} ways, and at most ${MAX_PAIRS} fit. Shorten it.`;
    throw new KugiriError("bad-recipe", reason);
  }
  const pairIds = new Map(pairs.map((pair, id) => [pair, id]));
  const groups = groupBy(listed, ({ hash }) => String(bucketOf(hash)));
  const buckets = Array.from({ length: 1 << BUCKET_BITS }, (_, bucket) =>
    (groups.get(String(bucket)) ?? [])
      .sort((a, b) => b.pairs.length - a.pairs.length)
      .flatMap((each) => [each.head, ...each.pairs.map((pair) => pairIds.get(pair) ?? 0)]),
  );
  const shares = pairs.map((pair) => encodeKana(pair.slice(1)));
  const startsOf = (lists: number[][]): Int32Array => listStarts(new Uint32Array(lists.map(({ length }) => length)), 0);
  const arrays: VocabularyArrays = {
    bucketStarts: new Uint32Array(startsOf(buckets)),
    records: Uint16Array.from(buckets.flat()),
    pairCharacters: Uint16Array.from(pairs, (pair) => pair.charCodeAt(0)),
    pairStarts: unsigned(startsOf(shares)),
    shares: Uint8Array.from(shares.flat()),
  };
  return packSections({}, { ...arrays });
}
