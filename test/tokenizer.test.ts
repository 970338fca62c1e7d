/** `kugiri/tokenizer` with the ready models, and the parser's calls that use it. */
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { load, readyModels } from "../src/index.js";
import { Parser } from "../src/model/parser.js";
import { openWebSource } from "../src/model/web/source.js";
import { loadTokenizer } from "../src/tokenizer.js";
import { loadTokenizer as loadTokenizerInPage } from "../src/tokenizer-browser.js";
import { addTokenizer } from "../src/train/pointwise/add-tokenizer.js";
import { kugiri, root, scratch } from "./cli.js";
import { assertWordRules } from "./document-rules.js";
import { SMALL_TREEBANK } from "./small-treebank.js";

const folder = scratch();
const ja = await loadTokenizer("ja");
const cut = ({ sentences }, text) =>
  sentences(text)
    .map(({ words }) => words.map(({ form }) => form).join("|"))
    .join(" / ");

test.each([
  ["ja", "東京へ行った。雨だ。", "東京|へ|行っ|た|。 / 雨|だ|。"],
  ["ja", "詳細はhttps://example.com/a?b=1です😊", "詳細|は|https://example.com/a?b=1|です|😊"],
  ["ja", "「もう遅いよ。」と母は言った。\n猫", "「|もう|遅い|よ|。|」|と|母|は|言っ|た|。 / 猫"],
  ["ja", "了解です（笑）明日行きます", "了解|です|（|笑|） / 明日|行き|ます"],
  ["ja", "雨だ。123", "雨|だ|。 / 123"],
  ["ja-luw", "国立科学博物館へ行った。", "国立科学博物館|へ|行っ|た|。"],
  ["zh", "我们明天去北京。你呢？", "我们|明天|去|北京|。 / 你|呢|？"],
  ["th", "ฉันชอบกินข้าว", "ฉัน|ชอบ|กิน|ข้าว"],
  ["vi", "Tôi là sinh viên.", "Tôi|là|sinh viên|."],
  ["lzh", "學而時習之。不亦說乎。", "學|而|時|習|之|。 / 不|亦|說|乎|。"],
  ["ain", "kamuy cep poronno an.", "kamuy|cep|poronno|an|."],
])("%s cuts %s", async (model, text, expected) => expect(cut(await loadTokenizer(model), text)).toBe(expected));

test("a word has its offsets, tags, lemma, normal form and reading", () => {
  expect(ja.tokenize("本を読んだ")[2]).toStrictEqual({
    id: 3,
    form: "読ん",
    start: 2,
    end: 4,
    feats: {},
    confidence: expect.closeTo(1, 1),
    upos: "VERB",
    xpos: "動詞-一般-五段-マ行",
    lemma: "読む",
    norm: "読む",
    reading: "ヨン",
    inflection: "連用形-撥音便",
  });
  expect(ja.terms("ＰＤＦを読んだ")).toEqual(["pdf", "読む"]);
});

test("the words of an Ainu multiword token share its span", async () => {
  const [{ words, multiwords }] = (await loadTokenizer("ain")).sentences("イタカㇱ");
  expect(multiwords).toEqual([{ first: 1, last: 2, form: "イタカㇱ" }]);
  expect(words.map(({ form, start, end }) => [form, start, end])).toEqual([
    ["イタㇰ", 0, 4],
    ["アㇱ", 0, 4],
  ]);
});

test.each(await readyModels())("%s keeps the document rules on long lines", async (model) => {
  const { sentences } = await loadTokenizer(model);
  const runs = ["a", "ア", "猫が走る。", "「猫。", "😊", "。", "ก", "ba ", "イタカㇱ", `x${" ".repeat(999)}`];
  for (const text of runs.map((run) => run.repeat(9000 / run.length))) {
    const found = sentences(text);
    assertWordRules({ text, sentences: found }, text);
    for (const { words } of found) expect(words.length).toBeLessThanOrEqual(1500);
  }
});

test("a text's words do not depend on the calls before it, or on how long its line is", () => {
  const alone = ja.tokenize("猫が魚を食べた。");
  const long = ja.sentences("猫が魚を食べた。".repeat(2000));
  expect(new Set(long.map(({ words }) => words.map(({ id, form, upos }) => id + form + upos).join())).size).toBe(1);
  expect(long).toHaveLength(2000);
  expect(ja.tokenize("猫が魚を食べた。")).toEqual(alone);
});

test("wrong input is refused", async () => {
  expect(() => ja.tokenize(undefined)).toThrow("tokenize(): text is wrong");
  expect(() => ja.terms(`a${"\u0301".repeat(2000)}`)).toThrow(expect.objectContaining({ code: "too-many-marks" }));
  await expect(loadTokenizer("ja", { add: ["roles"] })).rejects.toThrow('There is no option "add"');
  await expect(loadTokenizer("./nowhere")).rejects.toMatchObject({ code: "unknown-model" });
});

describe("a user's dictionary", () => {
  test.each([
    ["モーニング娘。が歌った。雨だ。", ["モーニング娘。"], "モーニング娘。|が|歌っ|た|。 / 雨|だ|。"],
    ["国立科学博物館へ行く", ["国立科学", "科学博物館"], "国立|科学博物館|へ|行く"],
    ["東京都に住む", ["京都"], "東京|都|に|住む"],
    ["東京都に住む", [{ form: "京都", force: true }], "東|京都|に|住む"],
    ["ハピ♪ハピと3.5インチ", ["ハピ♪ハピ", "3.5インチ"], "ハピ♪ハピ|と|3.5インチ"],
  ])("cuts %s with %j", async (text, dictionary, expected) => {
    expect(cut(await loadTokenizer("ja", { dictionary }), text)).toBe(expected);
  });

  test("is read from a file, and has the last word", async () => {
    writeFileSync(join(folder, "words.csv"), "form,reading,upos\n日本橋,にっぽんばし,NOUN\n");
    const { tokenize } = await loadTokenizer("ja", { dictionary: join(folder, "words.csv") });
    expect(tokenize("日本橋へ行く")[0]).toMatchObject({ form: "日本橋", reading: "ニッポンバシ", upos: "NOUN" });
  });
});

test("a parser gives its tokenizer's words, in every input mode", async () => {
  const parser = await load("ja");
  const forms = (text, input) =>
    parser
      .tokenizeSync(text, { input })
      .map(({ id, form }) => id + form)
      .join();
  expect(parser.tokenizeSync("猫が走った。")).toEqual(ja.tokenize("猫が走った。"));
  expect(await parser.terms("猫が走った。")).toEqual(ja.terms("猫が走った。"));
  expect(forms("雨だ。猫だ。\n犬", "lines")).toBe("1雨,2だ,3。,4猫,5だ,6。,1犬");
  expect(forms("新\n聞を読む", "paragraphs")).toBe("1新聞,2を,3読む");
  expect(forms("猫《ねこ》だ", "aozora")).toBe("1猫,2だ");
  expect(
    parser
      .tokenizeSync("本 を 読ん だ 😊", { input: "words" })
      .map(({ upos }) => upos)
      .join(),
  ).toBe("NOUN,ADP,VERB,AUX,SYM");
  await expect(parser.tokenize("猫", { signal: AbortSignal.abort() })).rejects.toThrow(/abort/);
});

test("a damaged tokenizer is named, and does not stop a parse", async () => {
  const copy = join(folder, "damaged");
  cpSync(join(root, "models/ain"), copy, { recursive: true });
  writeFileSync(join(copy, "tokenizer/linear.bin"), "");
  const parser = await load(copy);
  expect((await parser.parse("cep an.")).sentences).toHaveLength(1);
  expect(() => parser.tokenizeSync("cep")).toThrow("tokenizer/linear.bin is not the file that was saved");
  await expect(loadTokenizer(copy)).rejects.toMatchObject({ code: "model-damaged" });
});

test.each(["format-1/trained", "format-2/word-list", "format-2/japanese", "format-1/transformer"])(
  "%s tokenizes through its network until it is given a tokenizer",
  async (fixture) => {
    const copy = join(folder, fixture);
    cpSync(join(root, "test/fixtures", fixture), copy, { recursive: true });
    const { text } = JSON.parse(
      readFileSync(join(root, `test/fixtures/${fixture}.answers.jsonl`), "utf8").split("\n")[0],
    );
    const old = await load(copy);
    const plain = (words) => words.map(({ confidence, ...word }) => word);
    const [words, parsed] = [plain(await old.tokenize(text)), await old.parse(text)];
    expect(() => old.termsSync(text)).toThrow(`kugiri add-tokenizer ${copy}`);
    await expect(loadTokenizer(copy)).rejects.toMatchObject({ code: "no-tokenizer" });

    writeFileSync(join(folder, "text.txt"), `${text}\n`.repeat(30));
    const context = { work: join(folder, "work"), note() {}, progress() {} };
    await addTokenizer(copy, { written: { text: join(folder, "text.txt") }, folder }, context);
    expect(plain((await loadTokenizer(copy)).tokenize(text))).toEqual(words);
    expect(await (await load(copy)).parse(text)).toEqual(parsed);
  },
);

test("kugiri add-tokenizer learns from text and a treebank, and gives the same files again", async () => {
  const copy = join(folder, "by-command");
  cpSync(join(root, "test/fixtures/format-1/trained"), copy, { recursive: true });
  writeFileSync(join(folder, "raw.txt"), "猫が魚を見た。\n");
  writeFileSync(join(folder, "gold.conllu"), SMALL_TREEBANK);
  const run = (...files) => kugiri(["add-tokenizer", "by-command", ...files], "", folder);
  expect(await run()).toMatchObject({ status: 1, stderr: expect.stringContaining("give either") });
  expect(await run("absent.txt")).toMatchObject({ status: 1, stderr: expect.stringContaining("absent.txt") });
  expect(await run("raw.txt", "gold.conllu")).toMatchObject({ status: 0 });
  expect(cut(await loadTokenizer(copy), "世界が村而不惑。")).toBe("世界|が|村|而|不|惑|。");
  const manifest = readFileSync(join(copy, "model.json"), "utf8");
  await run("raw.txt", "gold.conllu");
  expect(readFileSync(join(copy, "model.json"), "utf8")).toBe(manifest);
});

test("a corpus rule rewrites raw text after the network has labelled it", async () => {
  const copy = join(folder, "by-rule");
  cpSync(join(root, "models/vi"), copy, { recursive: true });
  writeFileSync(join(folder, "vi.txt"), "Sinh viên đọc sách ở thư viện.\n".repeat(30));
  const text = { files: [join(folder, "vi.txt")], rules: ["vi-no-diacritics"] };
  const work = join(folder, "rule-work");
  await addTokenizer(copy, { written: { text }, folder }, { work, note() {}, progress() {} });
  expect(readFileSync(join(work, readdirSync(work)[0]), "utf8")).toContain("Sinh vien doc sach o thu vien.");
  expect(cut(await loadTokenizer(copy), "Sinh vien doc sach o thu vien.")).toBe("Sinh vien|doc|sach|o|thu vien|.");
});

describe("on the web", () => {
  const baseUrl = "https://example.test/models/";
  const fetched = [];
  function serve() {
    fetched.length = 0;
    vi.stubGlobal("fetch", async ({ pathname }) => {
      fetched.push(pathname.replace("/models/", ""));
      return new Response(readFileSync(join(root, pathname)));
    });
  }
  afterEach(() => vi.unstubAllGlobals());

  test("only the tokenizer's files are fetched, and it needs no page", async () => {
    serve();
    const onProgress = vi.fn();
    const { tokenize } = await loadTokenizerInPage("ja", { baseUrl, onProgress });
    expect(tokenize("本を読んだ")).toEqual(ja.tokenize("本を読んだ"));
    expect(fetched.toSorted()).toEqual([
      "ja/dependency/lexicon.bin",
      "ja/forms/choices.bin",
      "ja/forms/lexemes.bin",
      "ja/forms/settings.json",
      "ja/forms/vocabulary.bin",
      "ja/model.json",
      "ja/tokenizer/linear.bin",
      "ja/tokenizer/settings.json",
    ]);
    const [{ loaded, total }] = onProgress.mock.lastCall;
    expect(loaded).toBe(total);
  });

  test("a parser's synchronous calls work once its tokenizer has arrived", async () => {
    serve();
    const parser = new Parser(await openWebSource("th", { baseUrl }));
    expect(() => parser.termsSync("ข้าว")).toThrow(expect.objectContaining({ code: "tokenizer-not-loaded" }));
    await parser.tokenizer();
    expect(parser.termsSync("ข้าว")).toEqual(["ข้าว"]);
  });
});

test.each(["tokenizer.ts", "tokenizer-browser.ts"])("%s reaches no runtime, even lazily", (entry) => {
  const reached = new Set([entry]);
  for (const file of reached) {
    const source = readFileSync(join(root, "src", file), "utf8").replace(
      /^(?:import|export) type [^;]*;|typeof import/gm,
      "",
    );
    for (const [, path] of source.matchAll(/(?:from |import\()"([^"]*)"/g)) {
      expect(path, file).not.toMatch(entry.includes("browser") ? /onnx|^node:/ : /onnx/);
      if (path.startsWith(".")) reached.add(posix.join(posix.dirname(file), path.replace(/\.js$/, ".ts")));
    }
  }
});

test("a manifest cannot lead the tokenizer out of its folder", async () => {
  const copy = join(folder, "astray");
  cpSync(join(root, "models/ain"), copy, { recursive: true });
  const manifest = JSON.parse(readFileSync(join(copy, "model.json"), "utf8"));
  const entry = manifest.components.at(-1);
  const files = [{ "../x.bin": entry.files["linear.bin"] }, { "linear.bin": { sha256: "0", from: ".." } }, {}, null];
  for (const change of [{ task: "../tokenizer" }, { layers: 1 }, ...files.map((files) => ({ files }))]) {
    writeFileSync(join(copy, "model.json"), JSON.stringify({ ...manifest, components: [{ ...entry, ...change }] }));
    await expect(loadTokenizer(copy)).rejects.toMatchObject({ code: "model-damaged" });
  }
});
