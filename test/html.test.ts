/** Pages through the library, with the ready Japanese model. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { addRuby } from "../src/html.js";
import { keywords, load, rubySpans, search, toConcordance, toConllu, toEntities, toRuby } from "../src/index.js";

const ja = await load("ja");
const tokenizer = await ja.tokenizer();
const HTML = { input: "html" };

/** The fixtures write their own ruby as `<rt >`, so that this finds only what was added. */
const ADDED = /<ruby>(.*?)<rt>(\P{ASCII}*)<\/rt><\/ruby>/gsu;
const brief = (html) => html.replace(ADDED, "[$1 $2]");
const OWN_RUBY = "<ruby lang=ja>猫<rp>(</rp><rt >にゃん</rt><rp>)</rp></ruby>";

describe("the prose of a page", () => {
  test.each([
    ["inline tags", "<p>猫が<b>魚</b>を食<i>べ</i>た。</p>", "猫が魚を食べた。"],
    ["blocks", "<h1>猫</h1><ul><li>犬<li>鳥</ul>魚<br>虫", "猫|犬|鳥|魚|虫"],
    ["references", "A&amp;B&#x732B;&#29356;&lt;", "A&B猫犬<"],
    ["wraps", "<p>\r\n  図書\r\n  <b>館で</b>\r\n  New\r\n  York  Times\r\n</p>", "図書館でNew York Times"],
    ["hints for wrapping", "東<wbr>京&shy;の\u200b空<!-- 注 -->だ", "東京の空だ"],
    ["code", "<p>まず<code>変数</code>を書く<pre>本文</pre><script>'<p>猫'</script><style>猫{}</style>", "まず を書く"],
    ["attributes", '<a title="猫>犬" href=鳥>魚</a><img alt="虫">', "魚"],
    ["ruby", `${OWN_RUBY}だ<ruby>犬<rt>いぬ</ruby>も`, "猫だ犬も"],
    ["menus", "<a href=a>会社</a>\n<a href=b>概要</a>", "会社 概要"],
    ["formulas", "式<math><mi>猫</mi></math><svg><text>図</text><style><![CDATA[犬]]></style></svg>", "式|図"],
    ["front matter", "\ufeff---\r\ntitle: 猫\r\n---\r\n犬", "犬"],
    ["templates", "{% if 猫 > 1 %}犬{{ 名前 }}と<%= '<b>鳥</b>' %>魚<?php echo '虫' ?>", "犬 と 魚"],
    ["markup in a template", '{% assign a = "<b>猫</b>" %}犬{{<script>a = {b: {}}; "鳥"</script>', "犬{{"],
    ["braces in code", "<code>{{</code>で開き<code>}}</code>で閉じる", "で開き で閉じる"],
    ["XHTML", '<?xml version="1.0"?><title/><script src="a"/><p>猫</p>', "猫"],
    ["unclosed tags", "<div><b>猫<code>犬</div><p>鳥<a href='魚", "猫|鳥"],
  ])("with %s", async (_, html, expected) => {
    const { text, sentences } = await ja.parse(html, HTML);
    expect(text).toBe(html);
    expect(sentences.map(({ prose }) => prose).join("|")).toBe(expected);
  });

  test("has offsets into the page", async () => {
    const html = "\ufeff<p>&#x732B;が食<b>べ</b >た</p>";
    const written = (words) => words.map(({ start, end }) => html.slice(start, end));
    const expected = ["&#x732B;", "が", "食<b>べ", "た"];
    expect(written((await ja.parse(html, HTML)).sentences[0].words)).toEqual(expected);
    expect(written(ja.tokenizeSync(html, HTML))).toEqual(expected);
  });

  test("is what writers, searches and added layers read, also after a trip through JSON", async () => {
    const parsed = await ja.parse("<p><i>New</i> <i>York</i>で<b>田中</b>さんが走<wbr>った</p>", HTML);
    const { text, sentences } = JSON.parse(JSON.stringify(parsed));
    const document = await ja.parse({ text, sentences }, { keepTree: true, add: ["entities"] });
    expect(toConllu(document)).toContain("# text = New Yorkで田中さんが走った\n");
    expect(toEntities(document)).toMatch(/New York\n.* 田中\n/);
    expect(text.slice(document.sentences[0].entities[1].start)).toMatch(/^田中<\/b>/);
    for await (const match of search('pattern { V [lemma="走る"] }', document)) {
      expect(toConcordance(match)).toContain("New Yorkで田中さんが[走っ]た");
    }
    expect(await ja.terms("<p title=犬>猫</p>", HTML)).toEqual(["猫"]);
    expect.assertions(5);
  });

  test("gives keywords that reach across tags", async () => {
    const found = await keywords([await ja.parse("<p>ポイント<b>還元</b>率が高い。</p>", HTML)]);
    expect(found.map(({ word }) => word)).toEqual(["ポイント還元率"]);
  });

  test("is refused past a depth that no browser keeps", async () => {
    await expect(ja.parse(`${"<div>".repeat(20_001)}猫`, HTML)).rejects.toMatchObject({ code: "page-too-deep" });
  });
});

describe("ruby on a page", () => {
  test.each([
    ["<p>食<b>べる</b></p>\r\n", "<p>[食 た]<b>べる</b></p>\r\n"],
    ["&#x732B;&amp;犬", "[&#x732B; ねこ]&amp;[犬 いぬ]"],
    ["東\n  京", "[東\n  京 とうきょう]"],
    ["東<wbr>京", "[東<wbr>京 とうきょう]"],
    ["<p><b><i>東</i></b>京</p>", "<p>[<b><i>東</i></b>京 とうきょう]</p>"],
    ["<i>東</i><i>京</i >へ", "[<i>東</i><i>京</i > とうきょう]へ"],
    ["<b>猫と東</b>京", "<b>[猫 ねこ]と東</b>京"],
    [`${OWN_RUBY}と犬`, `${OWN_RUBY}と[犬 いぬ]`],
    [
      "<html lang=zh><p>猫<i lang=zh-TW>猫</i><i lang=en>猫</i>",
      "<html lang=zh><p>[猫 ねこ]<i lang=zh-TW>猫</i><i lang=en>[猫 ねこ]</i>",
    ],
    ...[
      "<title>猫</title><textarea>猫</textarea><select><option>猫<option>犬</select>",
      "<svg><text>猫</text></svg><math><mtext>猫</mtext></math><template>猫</template><!-- 猫 -->",
      "<br>\n",
      "\n",
      "",
    ].map((html) => [html, html]),
  ])("%j", async (html, expected) => {
    expect(brief(toRuby(await ja.parse(html, HTML)))).toBe(expected);
    expect(brief(addRuby(html, tokenizer))).toBe(expected);
  });

  test("is pinyin for Chinese", async () => {
    const zh = await (await load("zh")).tokenizer();
    const once = addRuby("<title>银行</title><b>去银</b>行<i lang=ja>東京</i>", zh);
    const expected = "<title>银行</title><b>[去 qù][银 yín]</b>[行 háng]<i lang=ja>東京</i>";
    expect(once.replace(/<ruby>(.)<rt>(.*?)<\/rt><\/ruby>/g, "[$1 $2]")).toBe(expected);
    expect(addRuby(once, zh)).toBe(once);
  });

  test("comes as spans of the page, for a reader's level", async () => {
    const document = await ja.parse("<title>猫</title><p>犬と猫", HTML);
    expect(rubySpans(document, { grade: 1 })).toEqual([{ start: 21, end: 22, reading: "ねこ" }]);
  });

  test("can be taken out to give the page back, and is not added twice", () => {
    const names = "p b a li td br wbr code script title option svg text x-y".split(" ");
    const piece = fc.oneof(
      fc.constantFrom(..."東 京 食 べる 図書館 1 人 𠮷 葛\u{e0100} が 。 A".split(" ")),
      fc.constantFrom(..."東 京 取り扱い 今日 の".split(" ")),
      fc.constantFrom(...names.flatMap((name) => [`<${name}>`, `</${name}>`]), '<i title="猫>">', "</i >"),
      fc.constantFrom(" ", "\n", "\r\n", "\ufeff", "&#x732B;", "&#20140", "&amp;", "&", "<", ">", "<!--", "-->"),
      fc.constantFrom(OWN_RUBY, "{{ 名 }}", "{{", "}}", "<b>東</b>", "<i>京</i>", "\0"),
    );
    const property = fc.property(fc.array(piece, { maxLength: 25, size: "max" }), (pieces) => {
      const html = pieces.join("");
      const once = addRuby(html, tokenizer);
      expect(once.replace(ADDED, "$1")).toBe(html);
      expect(addRuby(once, tokenizer)).toBe(once);
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});
