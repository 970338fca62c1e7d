import { KugiriError } from "../../../document/errors.js";
import { groupBy } from "../../../encoders/group-by.js";
import { packSections } from "../../../lexicon/sections.js";
import { NO_NODE } from "../../../lexicon/trie.js";
import { readDump, stemOf, type UnidicWord, xposOf } from "../lexicon/dump.js";
import { COST_OFFSET, type Lexicon } from "../lexicon/lexicon.js";
import { clamp, packConnections, steps } from "../lexicon/pack.js";
import { encodeKana } from "./kana-bytes.js";
import { BLOCK, type Ending, type LexemeArrays, type Paradigm, SEPARATOR } from "./lexemes.js";
import { sharedStart } from "./spelling.js";

/** The forms of one lexeme in one spelling and reading that share a stem. The endings' costs are above `cost`. */
interface LexemeRecord {
  node: number;
  cost: number;
  text: number[];
  paradigm: Paradigm;
  /** The paradigm without its costs. */
  signature: string;
}

/** The lemmas, normal forms and readings in a dump, filed under the nodes of the lexicon that was packed from it. */
export function packLexemes(dumpText: string, { trie, connections }: Lexicon): Uint8Array {
  const dump = readDump(dumpText);
  const { words } = dump;
  const sameCosts = packConnections(dump).every((cost, index) => cost === connections[index]);
  if (!sameCosts || words.some((word) => trie.find(stemOf(word)) === NO_NODE)) {
    const reason = 'These are not the entries of the encoder\'s lexicon. Copy "unidic" from the recipe that made it.';
    throw new KugiriError("bad-recipe", reason);
  }
  const groups = groupBy(words, (word) =>
    [stemOf(word), xposOf(word), word.lemma, word.lexeme, word.lemmaReading, soundOf(word)].join(" "),
  );
  const records = [...groups.values()].map((forms) => recordOf(forms, trie.find(stemOf(forms[0]))));
  records.sort((a, b) => a.node - b.node);
  const alike = groupBy(records, ({ signature }) => signature);
  const paradigmIds = new Map([...alike.keys()].map((signature, id) => [signature, id]));
  const paradigms = [...alike.values()].map((members) => new TextEncoder().encode(JSON.stringify(average(members))));

  const recordCounts = new Uint8Array(trie.size);
  const blockRecords = new Uint32Array(Math.ceil(trie.size / BLOCK) + 1);
  const blockTexts = new Uint32Array(blockRecords.length);
  for (const { node, text } of records) {
    recordCounts[node]++;
    blockRecords[Math.floor(node / BLOCK) + 1]++;
    blockTexts[Math.floor(node / BLOCK) + 1] += text.length;
  }
  for (let block = 1; block < blockRecords.length; block++) {
    blockRecords[block] += blockRecords[block - 1];
    blockTexts[block] += blockTexts[block - 1];
  }
  const arrays: LexemeArrays = {
    recordCounts,
    recordParadigms: Uint16Array.from(records, ({ signature }) => paradigmIds.get(signature) ?? 0),
    recordCosts: Uint8Array.from(records, ({ cost }) => clamp(steps(cost) + COST_OFFSET, 0, 255)),
    textLengths: Uint8Array.from(records, ({ text }) => text.length),
    texts: Uint8Array.from(records.flatMap(({ text }) => text)),
    blockRecords,
    blockTexts,
    paradigmLengths: Uint16Array.from(paradigms, ({ length }) => length),
    paradigms: Uint8Array.from(paradigms.flatMap((json) => [...json])),
  };
  return packSections({}, { ...arrays });
}

function soundOf({ origin, initialForm, finalForm }: UnidicWord): string {
  return origin + (initialForm + finalForm).replaceAll("基本形", "");
}

/** As in UD Japanese, names, symbols and words in Latin letters keep their own spelling. */
function normOf({ pos, lemma, lexeme }: UnidicWord): string {
  if (/^(名詞-固有名詞|補助記号|記号)/.test(pos) || /^[!-~]+$/.test(lemma)) return lemma;
  return lexeme.replace(/-.*/, "").normalize("NFKC") || lemma;
}

function recordOf(forms: UnidicWord[], node: number): LexemeRecord {
  const [word] = forms;
  const stem = stemOf(word);
  const kana = /^[ぁ-ゖァ-ヺー]+$/.test(stem);
  const stemReading = kana ? "" : forms.map(({ reading }) => reading).reduce(sharedStart);
  const distinct = groupBy(forms, ({ surface, inflection, reading }) => `${surface} ${inflection} ${reading}`);
  const cheapest = [...distinct.keys()]
    .sort()
    .flatMap((key) => distinct.get(key)?.sort((a, b) => a.cost - b.cost)[0] ?? []);
  const cost = cheapest.reduce((sum, form) => sum + form.cost, 0) / cheapest.length;
  const endings = cheapest.map((form): Ending => {
    const reading = kana ? "" : form.reading.slice(stemReading.length);
    return [form.surface.slice(stem.length), reading, form.inflection, form.connection, form.cost - cost];
  });
  const lemma = word.conjugationType ? word.lemma : stem;
  const kept = sharedStart(stem, lemma).length;
  const shared = [xposOf(word), soundOf(word), stem.length - kept, lemma.slice(kept)] as const;
  const norm = normOf({ ...word, lemma });
  return {
    node,
    cost,
    text: encodeKana(norm === lemma ? stemReading : stemReading + SEPARATOR + norm),
    paradigm: [...shared, endings],
    signature: JSON.stringify([shared, endings.map((ending) => ending.slice(0, -1))]),
  };
}

function average(members: LexemeRecord[]): Paradigm {
  const [xpos, sound, lemmaCut, lemmaEnding, endings] = members[0].paradigm;
  const averaged = endings.map(([text, reading, inflection, connection], index): Ending => {
    const total = members.reduce((sum, { paradigm }) => sum + paradigm[4][index][4], 0);
    return [text, reading, inflection, connection, steps(total / members.length)];
  });
  return [xpos, sound, lemmaCut, lemmaEnding, averaged];
}
