import fc from "fast-check";
import { expect, test } from "vitest";
import { smallUnidic } from "../../../../test/small-unidic.js";
import { scoreReadings } from "../../../eval/gold-readings.js";
import { readDump, xposOf } from "../lexicon/dump.js";
import { openLexicon } from "../lexicon/lexicon.js";
import { packLexicon } from "../lexicon/pack.js";
import { openChoices } from "./choice-model.js";
import { describer } from "./describe.js";
import { learnChoices } from "./learn-choices.js";
import { openLexemes } from "./lexemes.js";
import { packLexemes } from "./pack-lexemes.js";
import { packVocabulary } from "./pack-vocabulary.js";
import { parseTag } from "./tags.js";
import { Vocabulary } from "./vocabulary.js";

const dump = smallUnidic();
const lexicon = openLexicon(packLexicon(dump));
const lookup = openLexemes(packLexemes(dump, lexicon), lexicon);
const sources = { lexicon, lookup, long: false };
const untrained = openChoices(learnChoices([], sources));

const TAGS = {
  noun: ["NOUN", "名詞-普通名詞-一般"],
  name: ["PROPN", "名詞-固有名詞-一般"],
  person: ["PROPN", "名詞-固有名詞-人名-名"],
  num: ["NUM", "名詞-数詞"],
  adv: ["ADV", "副詞"],
  case: ["ADP", "助詞-格助詞"],
  adj: ["ADJ", "形容詞-一般-形容詞"],
  sym: ["SYM", "補助記号-一般"],
  none: [],
};

/** Words are written `form/tag`, where a tag is a key of `TAGS` or a conjugation type. The default is a noun. */
function wordsOf(tagged) {
  let end = 0;
  return tagged.split(" ").map((item, index) => {
    const [form, tag = "noun"] = item.split("/");
    const [upos, xpos] = TAGS[tag] ?? (tag.startsWith("助動詞") ? ["AUX", tag] : ["VERB", `動詞-一般-${tag}`]);
    end += form.length;
    return { id: index + 1, start: end - form.length, end, form, upos, xpos, feats: {} };
  });
}

function described(tagged, { long = false, model = untrained, vocabulary = undefined } = {}) {
  const words = wordsOf(tagged);
  describer({ ...sources, choices: model, vocabulary, long })(words);
  return words;
}

const fields = ({ lemma, norm, reading }) => `${lemma} ${norm} ${reading}`;

test("every form in the dump is found with its lemma, reading and inflection", () => {
  for (const word of readDump(dump).words) {
    const { lemma, reading } = word;
    const expected = { tag: parseTag(xposOf(word)), lemma, reading, inflection: word.inflection || undefined };
    expect(lookup(word.surface), word.surface).toContainEqual(expect.objectContaining(expected));
  }
});

test("entries of another lexicon are refused", () => {
  const other = smallUnidic(() => 640);
  expect(() => packLexemes(other, lexicon)).toThrow(/not the entries of the encoder's lexicon/);
});

test.each([
  ["逃げろ/下一段-ガ行", "逃げる 逃げる ニゲロ"],
  ["逃げろ/五段-ラ行", "逃げる 逃げる ニゲロ"],
  ["買おう/noun", "買う 買う カオウ"],
  ["書き/noun", "書き 書き カキ"],
  ["し/サ行変格", "する 為る シ"],
  ["行っ/五段-カ行", "行く 行く イッ"],
  ["行っ/五段-ワア行", "行う 行う オコナッ"],
  ["走るまい/五段-ワア行", "走る 走る ハシルマイ"],
  ["書け/下一段-カ行", "書く 書く カケ"],
  ["信じ/サ行変格", "信じる 信ずる シンジ"],
  ["信ぜ/サ行変格", "信ずる 信ずる シンゼ"],
  ["ググっ/五段-ラ行", "ググる ググる ググッ"],
  ["バズっ/五段-ワア行", "バズる バズる バズッ"],
  ["ｸﾞｸﾞっ/五段-ラ行", "ｸﾞｸﾞる ググる ググッ"],
  ["エモかっ/adj", "エモい エモい エモカッ"],
  ["すごーーい/adj", "すごい 凄い スゴーーイ"],
  ["スゴイ/adj", "すごい 凄い スゴイ"],
  ["いよ〳〵/adv", "いよ〳〵 愈 イヨイヨ"],
  ["ｱﾌﾟﾘ", "ｱﾌﾟﾘ アプリ アプリ"],
  ["會社", "會社 会社 カイシャ"],
  ["引越し", "引越し 引っ越し ヒッコシ"],
  ["東京/name", "東京 東京 トウキョウ"],
  ["もも/name", "もも もも モモ"],
  ["東京会社", "東京会社 東京会社 トウキョウカイシャ"],
  ["鬱会社", "鬱会社 鬱会社 undefined"],
  ["１，２００/num", "１，２００ 1200 センニヒャク"],
  ["ＰＤＦ", "ＰＤＦ PDF undefined"],
  ["…/sym", "… … undefined"],
  ["買っ/none", "買う 買う カッ"],
])("the short unit %s is %s", (tagged, expected) => expect(fields(described(tagged)[0])).toBe(expected));

test.each([
  ["勉強し/サ行変格", "勉強する 勉強する ベンキョウシ"],
  ["し/サ行変格", "する する シ"],
  ["お仕事", "お仕事 御仕事 オシゴト"],
  ["のりやすく/adj", "のりやすい 乗り易い ノリヤスク"],
  ["でい/助動詞-上一段-ア行", "でいる ている デイ"],
  ["んだ/助動詞-助動詞-ダ", "んだ のだ ンダ"],
  ["じゃなかっ/助動詞-形容詞", "じゃない ではない ジャナカッ"],
  ["んじゃない/助動詞-形容詞", "んじゃない のではない ンジャナイ"],
  ["1,200円/num", "1,200円 1200円 センニヒャクエン"],
  ["3本/num", "3本 3本 サンボン"],
])("the long unit %s is %s", (tagged, expected) => expect(fields(described(tagged, { long: true })[0])).toBe(expected));

test.each([
  ["3/num 本", "サン ボン"],
  ["何/num 本", "ナン ボン"],
  ["5/num 月 1/num 日", "ゴ ガツ ツイ タチ"],
  ["二十/num 四/num 日", "ニジュウ ヨッ カ"],
  ["3/num 千/num 人", "サン ゼン ニン"],
  ["3/num 分 の/case 1/num", "サン ブン ノ イチ"],
])("%s is read %s", (tagged, expected) => {
  expect(described(tagged).map(({ reading }) => reading)).toEqual(expected.split(" "));
});

test("the next word decides between conjugated forms that are spelled alike", () => {
  for (const verb of ["書く/五段-カ行", "ググる/五段-ラ行"]) {
    expect(described(verb)[0].inflection).toBe("終止形-一般");
    expect(described(`${verb} こと`)[0].inflection).toBe("連体形-一般");
  }
  expect(described("本")[0]).not.toHaveProperty("inflection");
});

test.each([
  ["ない/助動詞-助動詞-ナイ", "Neg"],
  ["ん/助動詞-助動詞-ヌ", "Neg"],
  ["まい/助動詞-助動詞-マイ", "Neg"],
  ["なかっ/adj", "Neg"],
  ["少ない/adj", undefined],
  ["ん/case", undefined],
])("the polarity of %s is %s", (tagged, polarity) => expect(described(tagged)[0].feats.Polarity).toBe(polarity));

test("what a word already has stays", () => {
  const words = [{ ...wordsOf("本")[0], lemma: "書籍", reading: "モト" }];
  describer({ ...sources, choices: untrained })(words);
  expect(fields(words[0])).toBe("書籍 本 モト");
});

test("a reading is learned from its context, and learning is repeatable", () => {
  const labelled = (topic, reading) => {
    const words = wordsOf(`${topic} が/case 辛い/adj`);
    const { start } = words[2];
    return { text: `${topic}が辛い`, words, gold: [{ start, end: start + 1, reading }] };
  };
  const texts = [labelled("カレー", "から"), labelled("仕事", "つら")];
  const bytes = learnChoices(texts, sources);
  const read = (tagged, model) => described(tagged, { model })[2].reading;
  expect(read("カレー は/case 辛かっ/adj", untrained)).toBe("ツラカッ");
  expect(read("カレー は/case 辛かっ/adj", openChoices(bytes))).toBe("カラカッ");
  expect(read("仕事 は/case 辛かっ/adj", openChoices(bytes))).toBe("ツラカッ");
  expect(Buffer.compare(learnChoices(texts, sources), bytes)).toBe(0);
});

const VOCABULARY = `
  word 東京会社 トウ,キョウ,ガイ,シャ; word 東京会社本 トウ,キョウ,カイ,シャ,ボン; word 本日 ホン,ジツ; word 本日 モト,ビ;
  word 三本仕事 ミ,モト,シ,ゴト; word 五七五 ゴ,シチ,ゴ; name 日本 ヒノ,モト; person 人本日 ヒト,モト,カ;
  phrase 本を書く モト,ヲ,カ,ク; usual-word 辛い カラ,イ`;
const lines = VOCABULARY.split(";").map((item) => item.trim().replaceAll(" ", "\t").replaceAll(",", " "));
const vocabulary = new Vocabulary(packVocabulary(lines.join("\n")));

test.each([
  ["東京/name 会社", "トウキョウ ガイシャ"],
  ["東京会社", "トウキョウガイシャ"],
  ["東 京会 社", "トウ キョウガイ シャ"],
  ["東京/name 会社 本", "トウキョウ カイシャ ボン"],
  ["本 日", "ホン ジツ"],
  ["3/num 本 日", "サン ボン ヒ"],
  ["三/num 本 仕事", "ミ モト シゴト"],
  ["五/num 七/num 五/num", "ゴ シチ ゴ"],
  ["五/num 七/num 五/num 年", "ゴヒャク ナナジュウ ゴ ネン"],
  ["日/name 本", "ヒノ モト"],
  ["日 本", "ヒ ホン"],
  ["本 を/case 書い/五段-カ行", "モト ヲ カイ"],
  ["本 を/case 書き/noun", "ホン ヲ カキ"],
  ["人本日/person", "ヒトモトカ"],
  ["本人/person", "-"],
  ["辛かっ/adj", "カラカッ"],
])("with a vocabulary, %s is read %s", (tagged, expected) => {
  expect(described(tagged, { vocabulary }).map(({ reading = "-" }) => reading)).toEqual(expected.split(" "));
});

test("a space ends a compound", () => {
  const words = wordsOf("東京/name 会社");
  Object.assign(words[1], { start: 3, end: 5 });
  describer({ ...sources, choices: untrained, vocabulary })(words);
  expect(words[1].reading).toBe("カイシャ");
});

test.each(["word\t本日\tホンジツ", "noun\t本日\tホン ジツ", "word\t本日\tほん じつ"])(
  "the line %j is refused",
  (line) => expect(() => packVocabulary(`${lines[0]}\n${line}`)).toThrow(/Line 2 of the vocabulary/),
);

test("any word under any tag gets a lemma and a normal form, whatever came before", () => {
  const form = fc.stringOf(fc.constantFrom(..."あいっーゝ〳〵々ｶﾞ1,.本日逃げるすごAｰ😀\u200b\u3000"), {
    minLength: 1,
    maxLength: 6,
  });
  const tag = fc.constantFrom(...Object.keys(TAGS), "五段-ラ行", "サ行変格", "下一段-ガ行", "助動詞-助動詞-ダ");
  for (const long of [false, true]) {
    const describe = describer({ ...sources, choices: untrained, vocabulary, long });
    const property = fc.property(fc.array(fc.tuple(form, tag), { minLength: 1, maxLength: 4 }), (pairs) => {
      const tagged = pairs.map((pair) => pair.join("/")).join(" ");
      const words = wordsOf(tagged);
      describe(words);
      expect(words.filter(({ lemma, norm }) => !lemma || !norm)).toEqual([]);
      expect(words.filter(({ reading = "ア" }) => !/^[ァ-ヺー]+$/.test(reading))).toEqual([]);
      expect(words).toEqual(described(tagged, { long, vocabulary }));
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  }
});

test("readings are compared between the edges that both sides share", () => {
  const span = (start, end, reading) => ({ start, end, reading });
  const gold = [span(0, 2, "とーきょー"), span(2, 3, "と"), span(4, 5, "い")];
  const system = (last) => [span(0, 3, "トウキョウト"), span(3, 4, "ヘ"), span(4, 6, last)];
  expect(scoreReadings("東京都へ行く", gold, system("イク"))).toEqual({ total: 3, right: 3, wrong: [] });
  expect(scoreReadings("東京都へ行く", gold, system("ユク"))).toEqual({ total: 3, right: 2, wrong: ["行く ユク"] });
  expect(scoreReadings("東京都へ行く", gold, system(undefined)).right).toBe(2);
});
