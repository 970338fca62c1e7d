/** Written text has few commands, contractions and greetings. These rules make some from its tagged sentences. */
import type { Document, Word } from "../../../document/document.js";
import { choose } from "../../choose.js";
import { respelt, spellingsOf } from "../../respelling.js";

/** A form, its UPOS and its XPOS. */
type Tagged = [form: string, upos: string, xpos: string];

const LONGEST_SENTENCE = 16;

/** For each row of five-grade verbs: the e and o grades, and what stands before the と of とく. */
const GRADES: Record<string, [e: string, o: string, contracted: string]> = {
  カ: ["け", "こ", "いと"],
  ガ: ["げ", "ご", "いど"],
  サ: ["せ", "そ", "しと"],
  タ: ["て", "と", "っと"],
  ナ: ["ね", "の", "んど"],
  バ: ["べ", "ぼ", "んど"],
  マ: ["め", "も", "んど"],
  ラ: ["れ", "ろ", "っと"],
  ワア: ["え", "お", "っと"],
};
const IRREGULAR = /^(行|い|あ|有|くださ|下さ|なさ|ござ|いらっしゃ|おっしゃ)$/;
const GREETINGS =
  "さようなら さよなら おはよう こんにちは こんばんは おやすみ ただいま おかえり ありがとう バイバイ".split(" ");

const BA: Tagged = ["ば", "SCONJ", "助詞-接続助詞"];
const TE: Tagged = ["て", "SCONJ", "助詞-接続助詞"];
const YO: Tagged = ["よ", "PART", "助詞-終助詞"];
const GOOD: Tagged = ["いい", "ADJ", "形容詞-非自立可能-形容詞"];
const MARKS: Tagged[][] = [[], [["。", "PUNCT", "補助記号-句点"]], [["！", "PUNCT", "補助記号-句点"]]];

const toku = (form: string): Tagged => [form, "AUX", "助動詞-五段-カ行"];
const sugiru = (form: string): Tagged => [form, "VERB", "動詞-非自立可能-上一段-ガ行"];

/** Other ways to end a sentence with `word`. A verb must stand before ます, so that its stem is known. */
function endings({ form, upos = "", xpos = "" }: Word, next?: Word): Tagged[][] {
  const as = (written: string): Tagged => [written, upos, xpos];
  if (xpos.endsWith("-形容詞") && upos === "ADJ" && form.endsWith("い") && form !== "ない") {
    const stem = form === "いい" ? "よ" : form.slice(0, -1);
    const excess = [sugiru("すぎ"), sugiru("すぎる")].map((ending) => [as(stem), ending]);
    return [...excess, [as(`${stem}けれ`), BA, GOOD], [as(`${stem}かろう`)], [as(`${stem}っ`)]];
  }
  if (upos !== "VERB" || next?.xpos !== "助動詞-助動詞-マス") return [];
  if (/-[上下]一段-/.test(xpos)) {
    return [[as(`${form}ろ`)], [as(`${form}よう`)], [as(form), toku("とい"), TE], [as(form), toku("とく")]];
  }
  const stem = form.slice(0, -1);
  const grades = GRADES[xpos.match(/-五段-(.+)行$/)?.[1] ?? ""];
  if (!grades || IRREGULAR.test(stem)) return [];
  const [e, o, [sound, to]] = grades;
  const command = as(stem + e);
  return [
    [command],
    [command],
    [command, YO],
    [command, BA, GOOD],
    [as(`${stem + o}う`)],
    [as(stem + sound), toku(`${to}い`), TE],
  ];
}

function written(tagged: Tagged[]): Document {
  const words = tagged.map(([form, upos, xpos], index) => ({
    id: index + 1,
    form,
    upos,
    xpos,
    start: 0,
    end: 0,
    feats: {},
  }));
  return respelt({ start: 0, end: 0, words }, spellingsOf(words));
}

/** Gives only the new sentences. They have words and tags, and no tree. */
export async function* drills(documents: AsyncIterable<Document>, random: () => number): AsyncGenerator<Document> {
  for await (const { sentences } of documents) {
    for (const { words } of sentences.filter((sentence) => sentence.words.length <= LONGEST_SENTENCE)) {
      const tagged = words.map(({ form, upos = "", xpos = "" }): Tagged => [form, upos, xpos]);
      if (words[0].xpos === "感動詞-一般" && (words[1]?.upos ?? "PUNCT") === "PUNCT" && random() < 0.3) {
        yield written([[choose(GREETINGS, random), "INTJ", "感動詞-一般"], ...tagged.slice(1)]);
      }
      const root = words.findIndex(({ head }) => head === 0);
      const choices = root < 0 ? [] : endings(words[root], words[root + 1]);
      if (choices.length)
        yield written([...tagged.slice(0, root), ...choose(choices, random), ...choose(MARKS, random)]);
    }
  }
}
