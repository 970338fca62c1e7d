import fc from "fast-check";
import { expect, test } from "vitest";
import { withReadings } from "../../../test/read-words.js";
import { toHiragana } from "../../script/kana.js";
import { toRuby } from "../ruby.js";
import { fromAozora, sentencesApart } from "./aozora.js";
import { spaceIn } from "./notation.js";

const RULE = "-".repeat(55);
const HEADER = `猫の話\n山田太郎\n\n${RULE}\n【テキスト中に現れる記号について】\n\n《》：ルビ\n（例）吾輩《わがはい》\n${RULE}\n`;
const FOOTER = `底本：「猫の話」猫書房
入力：山田花子
青空文庫作成ファイル：
このファイルは、インターネットの図書館、青空文庫（https://www.aozora.gr.jp/）で作られました。
`;

/** The document for `original`, if a model read its body as `sentences`. */
function parse(original, ...sentences) {
  const { text, restore } = fromAozora(original);
  return restore(withReadings(text, ...sentences));
}

test.each([
  ["a header and a footer", `${HEADER}\n猫だ。\n\n\n${FOOTER}`, "猫だ。"],
  ["a title with no legend", `猫の話\n山田太郎\n\n猫だ。\n\n犬だ。\n\n${FOOTER}`, "猫だ。 犬だ。"],
  ["an excerpt", "一\n\n猫だ。", "一 猫だ。"],
  ["the end of a work", `猫だ。\n\n犬だ。\n${FOOTER}`, "猫だ。 犬だ。"],
  ["two joined files", `${HEADER}猫だ。\n${FOOTER}${HEADER}犬だ。\n${FOOTER}`, "猫だ。 犬だ。"],
  [
    "joined files with short footers",
    `${HEADER}猫だ。\n底本：「猫」\n${HEADER}犬だ。\n底本：「犬」\n`,
    "猫だ。 犬だ。",
  ],
  [
    "the works of a zip file",
    "猫\n\n猫だ。\n底本：「猫」\n\f犬\n\n犬だ。\n底本：「犬」\n\f鳥だ。",
    "猫だ。 犬だ。 鳥だ。",
  ],
  ["an inline note", "宿［＃割り注］東は山［＃改行］西は川［＃割り注終わり］を出た。", "宿（東は山 西は川）を出た。"],
  ["an inline note in brackets", "宿（［＃割り注］山［＃割り注終わり］）を", "宿（山）を"],
  ["brackets in an inline note", "宿［＃ここから割り注］（山）［＃ここで割り注終わり］を", "宿（山）を"],
  ["rules in the body", `${HEADER}猫\n-----\n犬\n-----\n［＃本文終わり］\n訳：山田`, "猫 ----- 犬 -----"],
  ["notes", "［＃７字下げ］一［＃「一」は中見出し］\n猫［＃「※［＃「木＋世」、U+67BB］」に傍点］［注］", "一 猫［注］"],
  [
    "gaiji by JIS X 0213",
    "※［＃「てへん＋劣」、第3水準1-84-77］※［＃二の字点、1-2-22］※［＃「口＋七」、第4水準2-1-1］",
    "挘〻𠂉",
  ],
  ["gaiji by code point", "※［＃「土／口」、U+20BB7、12-3］※［＃始め二重山括弧、1-1-52］", "𠮷《"],
  ["a gaiji with no name", "※［＃「口＋世」、135-7］と※", "※と※"],
  ["iteration marks", "いろ／＼、しみ／″＼", "いろ〳〵、しみ〴〵"],
  ["brackets that never close", "猫《ねこ\n犬［＃傍点", "猫《ねこ 犬［＃傍点"],
])("reads %s", (_, original, body) => {
  for (const lineEnd of ["\n", "\r\n"]) {
    expect(fromAozora(original.replaceAll("\n", lineEnd)).text.trim().replace(/\s+/g, " ")).toBe(body);
  }
});

test.each([
  ["a word", "その吾輩《わがはい》は", "その 吾輩:ゴハイ は:ハ", "- ワガハイ ハ"],
  ["a word after a bar", "一番｜獰悪《どうあく》", "一番:イチバン 獰悪", "イチバン ドウアク"],
  ["the kanji of a word", "お掴《つか》まえ", "お掴まえ", "オツカマエ"],
  ["each kanji of a word", "取《と》り扱《あつか》い", "取り扱い", "トリアツカイ"],
  ["one run of kanji", "振り翳《かざ》す", "振り翳す:フリエイス", "フリカザス"],
  ["one kanji that the model read so", "大｜鼓《つづみ》", "大鼓:オオツヅミ", "オオツヅミ"],
  ["one kanji that it did not", "大｜鼓《つづみ》", "大鼓:タイコ", "-"],
  ["several words", "羅生門《らしょうもん》", "羅生 門:モン", "ラショウ モン"],
  ["words that voice", "株式会社《かぶしきがいしゃ》", "株式:カブシキ 会社:カイシャ", "カブシキ ガイシャ"],
  ["words with kana between", "｜天の川《あまのがわ》", "天:テン の 川:セン", "アマ ノ ガワ"],
  ["words that cannot share it", "一寸《ちょっと》", "一:イチ 寸:スン", "チョット "],
  ["a gaiji", "※［＃「てへん＋劣」、第3水準1-84-77］《むし》る", "挘る", "ムシル"],
  ["Latin letters", "のcafé《カフェー》", "の café", "- カフェー"],
  ["a repeated reading", "時々《とき／″＼》心《こゝろ》", "時々 心", "トキドキ ココロ"],
  ["no iteration mark before it", "いよ／＼夜《よる》", "いよ〳〵:イヨイヨ 夜", "イヨイヨ ヨル"],
  ["nothing, if it is a gloss", "猫《cat》", "猫:ネコ", "ネコ"],
])("ruby reads %s", (_, original, words, readings) => {
  const [sentence] = parse(original, words).sentences;
  expect(sentence.words.map(({ reading = "-" }) => reading).join(" ")).toBe(readings);
});

test.each([
  ["意気揚々《いきよう／＼》", "イキヨウヨウ"],
  ["意気揚々《いきやう／＼》", "イキヤウヤウ"],
  ["余裕綽々《よゆうしゃく／＼》", "ヨユウシャクシャク"],
  ["余裕綽々《よゆうしやく／＼》", "ヨユウシヤクシヤク"],
  ["戦々兢々《せん／＼きょう／＼》", "センセンキョウキョウ"],
  ["津々浦々《つつうら／＼》", "ツツウラウラ"],
  ["物々交換《ぶつ／＼こうかん》", "ブツブツコウカン"],
  ["其所々《そのところ／″＼》", "ソノトコロドコロ"],
  ["一人一人《ひとり／＼》", "ヒトリヒトリ"],
  ["毎日々々《まいにち／＼》", "マイニチマイニチ"],
  ["交《かわる／″＼》", "カワルガワル"],
])("the mark in %s repeats what the base does", (original, reading) => {
  expect(parse(original, fromAozora(original).text).sentences[0].words[0].reading).toBe(reading);
});

test.each([
  ["市女笠《いちめがさ》や", "市:シ 女:オンナ 笠:リュウ や", "<ruby>市女笠<rt>いちめがさ</rt></ruby>や"],
  ["市女笠《いちめがさ》", "市:シ 女 笠:カサ", "<ruby>市女<rt>いちめ</rt></ruby><ruby>笠<rt>がさ</rt></ruby>"],
  ["見惚《みと》れる", "見:ケン 惚れる:ホレル", "<ruby>見惚<rt>みと</rt></ruby>れる"],
  ["｜生と死《いのち》", "生:セイ と 死:シ", "<ruby>生と死<rt>いのち</rt></ruby>"],
])("the ruby of %s stands over all its base", (original, words, html) => {
  expect(toRuby(parse(original, words))).toBe(html);
});

test("offsets point into the file, and writers show no markup", () => {
  const original = `${HEADER}\n［＃２字下げ］｜猫《ねこ》が※［＃「土／口」、U+20BB7］を食《た》べた。\n${FOOTER}`;
  const document = parse(original, "猫 が 𠮷 を 食べ た 。");
  const { words } = document.sentences[0];
  const written = ["猫", "が", "※［＃「土／口」、U+20BB7］", "を", "食《た》べ", "た", "。"];
  expect([document.text, words.map(({ start, end }) => original.slice(start, end))]).toEqual([original, written]);

  const [{ text, sentences }] = sentencesApart(document);
  expect(sentences[0].words.map(({ start, end }) => text.slice(start, end)).join(" ")).toBe("猫 が 𠮷 を 食べ た 。");
  expect(toRuby(document)).toContain("\n<ruby>猫<rt>ねこ</rt></ruby>が𠮷を<ruby>食<rt>た</rt></ruby>べた。<br>\n底本");
  expect(toRuby(document)).not.toMatch(/[《｜＃]/);
  expect(["《ねこ》", "《ねこ》\n　", `\n${FOOTER}`, "［＃改行］"].map(spaceIn)).toEqual(["", "\n　", "\n", " "]);
});

test("however words are cut, they keep their order and all of a ruby's kana", () => {
  const pieces = ["｜猫と犬《ねこといぬ》", "｜山川《やまかわ》", "｜お茶《おちゃ》", "［＃傍点］"];
  const cuts = fc.array(fc.boolean(), { minLength: 20, maxLength: 20 });
  const property = fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 5 }), cuts, (some, cuts) => {
    const original = pieces[0] + some.join("");
    const characters = [...fromAozora(original).text];
    const line = characters.map((character, index) => (index > 0 && cuts[index] ? ` ${character}` : character));
    const [{ words }] = parse(original, line.join("")).sentences;
    const kana = [...original.matchAll(/《(.*?)》/g)].map(([, ruby]) => ruby).join("");
    expect(toHiragana(words.map(({ reading }) => reading ?? "").join(""))).toBe(kana);
    for (const { form, start, end } of words) {
      expect(original.slice(start, end).replace(/《.*?》|［.*?］|｜/g, "")).toBe(form);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
