import { groupBy } from "../../../encoders/group-by.js";
import { toKatakana } from "../../../script/kana.js";

/** One conjugated form of one spelling of a word in UniDic. Fields that do not apply are empty. */
export interface UnidicWord {
  /** Its row and column among the connection costs. */
  connection: number;
  /** MeCab's cost: the lower, the likelier. */
  cost: number;
  /** The levels of the part of speech, joined by hyphens. */
  pos: string;
  /** In NFKC, as `lemma` is. */
  surface: string;
  conjugationType: string;
  inflection: string;
  /** The dictionary form in this spelling (orthBase). */
  lemma: string;
  /** Native, Sino-Japanese, foreign and so on (goshu). */
  origin: string;
  /** The one spelling that stands for all, perhaps with a hyphen and a gloss after it. */
  lexeme: string;
  reading: string;
  lemmaReading: string;
  /** Whether its first sound is voiced (iForm), and whether its last is changed (fForm). */
  initialForm: string;
  finalForm: string;
  pronunciation: string;
}

/** What `unidic_entries.py` writes, with the words of `new_words.py`. Both are in `recipes/ja`. */
export interface UnidicDump {
  /** Indexed by the following word's class, then by the preceding word's. Class 0 is the edge of a sentence. */
  connections: number[][];
  /** The connection class of an unknown word, by its part of speech. */
  unknown: Map<string, number>;
  words: UnidicWord[];
}

export function readDump(text: string): UnidicDump {
  const dump: UnidicDump = { connections: [], unknown: new Map(), words: [] };
  const newWords: NewWord[] = [];
  for (const line of text.split("\n")) {
    const fields = line.split("\t");
    if (fields[0] === "connection") dump.connections.push(fields.slice(1).map(Number));
    if (fields[0] === "unknown") dump.unknown.set(fields[2], Number(fields[1]));
    if (fields[0] === "new") newWords.push({ lemma: fields[1], xpos: fields[2] });
    if (fields[0] !== "word") continue;
    const word = readWord(fields);
    if (isUsable(word)) dump.words.push(word);
  }
  return { ...dump, words: dump.words.concat(formsOfNewWords(newWords, dump.words)) };
}

/** A word whose stem is in katakana, and that UniDic lacks. */
interface NewWord {
  lemma: string;
  xpos: string;
}

/** Lower than the cost of any two pieces of such a word. */
const NEW_WORD_COST = 4000;
const KATAKANA_STEM = /^[ァ-ヺー]{2,}(?=[いる]?$)/;

/** Each new word takes the forms of the first word in UniDic that has its XPOS and a stem in katakana. */
function formsOfNewWords(newWords: NewWord[], known: UnidicWord[]): UnidicWord[] {
  const models = groupBy(
    known.filter(
      ({ lemma, conjugationType }) => KATAKANA_STEM.test(lemma) && /[いる]$/.test(lemma) === !!conjugationType,
    ),
    xposOf,
  );
  for (const [xpos, words] of models) {
    const { lemma, lexeme } = words[0];
    models.set(
      xpos,
      words.filter((word) => word.lemma === lemma && word.lexeme === lexeme),
    );
  }
  const stemIn = (lemma: string): string => lemma.replace(/[いる]$/, "");
  return newWords.flatMap(({ lemma, xpos }) =>
    (models.get(xpos) ?? [])
      .filter((model) => model.surface.startsWith(stemIn(model.lemma)))
      .map((model) => {
        const surface = stemIn(lemma) + model.surface.slice(stemIn(model.lemma).length);
        const reading = toKatakana(surface);
        const spelt = {
          surface,
          lemma,
          lexeme: lemma,
          reading,
          pronunciation: reading,
          lemmaReading: toKatakana(lemma),
        };
        return { ...model, ...spelt, cost: NEW_WORD_COST, initialForm: "", finalForm: "" };
      }),
  );
}

/** NFKC turns a few marks into spaces, and symbols such as ⑩ into figures. */
function isUsable({ surface, pos }: UnidicWord): boolean {
  return /^\S+$/.test(surface) && (pos === "名詞-数詞" || !/^\d+$/.test(surface));
}

function readWord(fields: string[]): UnidicWord {
  return {
    connection: Number(fields[1]),
    cost: Number(fields[2]),
    pos: fields[3],
    surface: fields[4].normalize("NFKC"),
    conjugationType: fields[5],
    inflection: fields[6],
    lemma: fields[7].normalize("NFKC"),
    origin: fields[8],
    lexeme: fields[9],
    reading: fields[10],
    lemmaReading: fields[11],
    initialForm: fields[12],
    finalForm: fields[13],
    pronunciation: fields[14],
  };
}

/** XPOS as UD Japanese writes it. */
export function xposOf({ pos, conjugationType }: UnidicWord): string {
  return conjugationType ? `${pos}-${conjugationType}` : pos;
}

/**
 * The key under which a word is listed: the part that its conjugated forms share, or else its whole surface.
 * A stem of one hiragana would match almost everywhere, so such words are listed form by form.
 */
export function stemOf({ surface, lemma, conjugationType }: UnidicWord): string {
  if (!conjugationType) return surface;
  const stem = lemma.slice(0, /^[カサ]行変格/.test(conjugationType) ? -2 : -1);
  return surface.startsWith(stem) && !/^[ぁ-ゖ]?$/.test(stem) ? stem : surface;
}
