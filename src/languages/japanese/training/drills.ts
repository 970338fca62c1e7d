/** Written text has few commands, contractions, greetings or forms of Kansai. These rules make some from its sentences. */
import type { Document, Word } from "../../../document/document.js";
import { choose } from "../../choose.js";
import { respelt, spellingsOf } from "../../respelling.js";

/** A form, its UPOS and its XPOS. */
type Tagged = [form: string, upos: string, xpos: string];

const LONGEST_SENTENCE = 16;
const INTERJECTION = "感動詞-一般";

/** For each row of five-grade verbs: the a, e and o grades, and what stands before the と of とく. */
const GRADES: Record<string, [a: string, e: string, o: string, contracted: string]> = {
  カ: ["か", "け", "こ", "いと"],
  ガ: ["が", "げ", "ご", "いど"],
  サ: ["さ", "せ", "そ", "しと"],
  タ: ["た", "て", "と", "っと"],
  ナ: ["な", "ね", "の", "んど"],
  バ: ["ば", "べ", "ぼ", "んど"],
  マ: ["ま", "め", "も", "んど"],
  ラ: ["ら", "れ", "ろ", "っと"],
  ワア: ["わ", "え", "お", "っと"],
};
const IRREGULAR = /^(行|い|あ|有|くださ|下さ|なさ|ござ|いらっしゃ|おっしゃ)$/;

const BA: Tagged = ["ば", "SCONJ", "助詞-接続助詞"];
const TE: Tagged = ["て", "SCONJ", "助詞-接続助詞"];
const MASU: Tagged = ["ます", "AUX", "助動詞-助動詞-マス"];
const YO: Tagged = ["よ", "PART", "助詞-終助詞"];
const GOOD: Tagged = ["いい", "ADJ", "形容詞-非自立可能-形容詞"];
const NU: Tagged = ["ん", "AUX", "助動詞-助動詞-ヌ"];
const MUST: Tagged[] = [["な", "AUX", "助動詞-助動詞-ナイ"], ["あか", "VERB", "動詞-一般-五段-カ行"], NU];
/** Kansai's negatives, which follow the form that takes ない. */
const NEGATIVES: Tagged[][] = [[["へん", "AUX", "助動詞-助動詞-ヘン"]], [NU], MUST];
const KANSAI_PARTICLES: Tagged[][] = [
  [],
  ...["で", "わ", "ねん", "な"].map((form): Tagged[] => [[form, "PART", "助詞-終助詞"]]),
];
const MARKS: Tagged[][] = [[], [["。", "PUNCT", "補助記号-句点"]], [["！", "PUNCT", "補助記号-句点"]]];

const toku = (form: string): Tagged => [form, "AUX", "助動詞-五段-カ行"];
const sugiru = (form: string): Tagged => [form, "VERB", "動詞-非自立可能-上一段-ガ行"];

/** Other ways to end a sentence with `word`. A verb must stand before ます, so that its stem is known. */
function endings({ form, upos = "", xpos = "" }: Word, next: Word | undefined, random: () => number): Tagged[][] {
  const as = (written: string): Tagged => [written, upos, xpos];
  if (xpos.endsWith("-形容詞") && upos === "ADJ" && form.endsWith("い") && form !== "ない") {
    const stem = form === "いい" ? "よ" : form.slice(0, -1);
    const excess = [sugiru("すぎ"), sugiru("すぎる")].map((ending) => [as(stem), ending]);
    return [...excess, [as(`${stem}けれ`), BA, GOOD], [as(`${stem}かろう`)], [as(`${stem}っ`)]];
  }
  if (!xpos.startsWith("動詞") || next?.xpos !== MASU[2]) return [];
  const negative = [...choose(NEGATIVES, random), ...choose(KANSAI_PARTICLES, random)];
  const ahead = choose([[toku("とい"), TE], [toku("とく")], [toku("とき"), MASU]], random);
  if (xpos.endsWith("-サ行変格") && form === "し") return [[as("せ"), ...negative], [as(form), ...ahead], [as("しろ")]];
  if (/-[上下]一段-/.test(xpos)) {
    return [[as(`${form}ろ`)], [as(`${form}よう`)], [as(form), ...ahead], [as(form), ...negative]];
  }
  const stem = form.slice(0, -1);
  const grades = GRADES[xpos.match(/-五段-(.+)行$/)?.[1] ?? ""];
  if (!grades || IRREGULAR.test(stem)) return [];
  const [a, e, o, [sound, to]] = grades;
  const command = as(stem + e);
  return [
    [command],
    [command],
    [command, YO],
    [command, BA, GOOD],
    [as(`${stem + o}う`)],
    [as(stem + sound), toku(`${to}い`), TE],
    [as(stem + a), ...negative],
  ];
}

const RELATIONS: Record<string, string | undefined> = { AUX: "aux", SCONJ: "mark", PART: "mark", PUNCT: "punct" };

/** The `kept` words and then the `added` ones. The first of those replaces `old`, and has its place in any tree. */
function written(kept: Word[], added: Tagged[], old?: Word): Document {
  const tail = added.map(([form, upos, xpos], index): Word => {
    const place = index
      ? { head: old?.head || old?.id, deprel: RELATIONS[upos] }
      : { head: old?.head, deprel: old?.deprel };
    return { id: kept.length + index + 1, form, upos, xpos, start: 0, end: 0, feats: {}, ...place };
  });
  const all = [...kept.map((word) => ({ ...word, start: 0, end: 0 })), ...tail];
  const isTree = all.every(({ head, deprel }) => head !== undefined && head <= all.length && deprel);
  const words = isTree ? all : all.map((word) => ({ ...word, head: undefined, deprel: undefined, misc: undefined }));
  return respelt({ start: 0, end: 0, words }, spellingsOf(words));
}

/** The noun before する is the root, and する is what conjugates. */
function conjugatedIn(words: Word[]): number {
  const root = words.findIndex(({ head }) => head === 0);
  return root >= 0 && words[root + 1]?.xpos?.endsWith("-サ行変格") ? root + 1 : root;
}

/** Gives only the new sentences. They have a tree where only function words follow the verb. */
export async function* drills(documents: AsyncIterable<Document>, random: () => number): AsyncGenerator<Document> {
  // Each interjection that has opened a sentence, once, so that the rare ones are drawn as often as the common.
  const interjections: string[] = [];
  for await (const { sentences } of documents) {
    for (const { words } of sentences.filter((sentence) => sentence.words.length <= LONGEST_SENTENCE)) {
      const tagged = words.map(({ form, upos = "", xpos = "" }): Tagged => [form, upos, xpos]);
      if (words[0].xpos === INTERJECTION && (words[1]?.upos ?? "PUNCT") === "PUNCT") {
        if (!interjections.includes(words[0].form)) interjections.push(words[0].form);
        if (random() < 0.5)
          yield written([], [[choose(interjections, random), "INTJ", INTERJECTION], ...tagged.slice(1)]);
      }
      const last = conjugatedIn(words);
      const choices = last < 0 ? [] : endings(words[last], words[last + 1], random);
      if (choices.length)
        yield written(words.slice(0, last), [...choose(choices, random), ...choose(MARKS, random)], words[last]);
    }
  }
}
