import { expect, test } from "vitest";
import { wholeSpans } from "./whole-spans.js";

/** Each text has its whole spans between ⟦ and ⟧. */
const CASES = {
  url: [
    "詳細は⟦https://example.com/a.b?c=1⟧を見て",
    "(⟦https://example.com/a⟧)。",
    "See ⟦http://example.com/a_(b)⟧.",
    "「⟦https://example.com/⟧」と⟦www.example.co.jp⟧、⟦example.com/docs⟧",
    "⟦https://example.com/⟧をご覧ください",
    "请访问⟦https://example.com/docs/⟧了解更多",
    "⟦https://ja.wikipedia.org/wiki/東京タワー⟧を読む",
    "ดูที่⟦www.example.co.th/th/ข่าว⟧ นะ",
    "⟦data:text/plain;charset=utf-8,a%20b⟧と⟦data:,Hello⟧とdata:1,2",
    "⟦http://localhost:3000/#/top⟧!",
    "⟦ｈｔｔｐ：／／ｅｘａｍｐｌｅ．ｃｏｍ／⟧です",
    "[説明](⟦https://example.com/a⟧), ⟦ftp://a.org/b.zip⟧...",
  ],
  email: ["⟦first.last+tag@mail.example.com⟧.", "<⟦a_b@example.co.jp⟧>まで", "⟦info＠example.jp⟧へ"],
  mention: [
    "写真は⟦@sora_77⟧さん",
    "⟦@types/node⟧を入れる",
    "⟦＠taro⟧ ⟦@a.b⟧.",
    "⟦@小明⟧ 你看",
    "単価@100円",
    "会議@東京",
  ],
  hashtag: [
    "⟦#今日のごはん⟧ ⟦#cooking⟧",
    "⟦#kugiri⟧で検索",
    "⟦#春节快乐#⟧大家好",
    "⟦#猫⟧⟦#犬⟧",
    "⟦#อร่อย⟧ มาก",
    "#1の曲",
    "# 見出し",
  ],
  file: [
    "⟦config.yaml⟧と⟦README.md⟧、⟦IMG_001.JPG⟧、⟦a.tar.gz⟧。",
    "⟦Node.js⟧で⟦.gitignore⟧と⟦*.txt⟧を読む",
    "⟦/usr/local/bin⟧に⟦./src/a.ts⟧と⟦~/.bashrc⟧と⟦src/index.ts⟧",
    "⟦C:\\Users\\山田\\memo.txt⟧を開く",
    "添付の⟦見積書_2024.xlsx⟧を見る",
    "请打开“⟦报告.pdf⟧”",
    "km/hとTCP/IPとe.g.とPGS.TS. Hoàng と</svg>",
  ],
  version: ["⟦v1.2.3⟧と⟦2.0.0-beta.1⟧と⟦18.x⟧"],
  identifier: ["⟦user_id⟧と⟦__init__⟧、⟦C++⟧、⟦C#⟧、⟦--dry-run⟧"],
  figure: [
    "⟦3.5⟧%、⟦1,000⟧円、⟦1,234.5⟧、⟦２．５⟧、⟦１，０００⟧、⟦๔,๒๐๐⟧、⟦1.000.000⟧",
    "⟦18:30⟧-⟦19:00⟧、⟦2018-03-21⟧、⟦2018/3/21⟧、⟦12/25⟧、⟦2018-03-21T10:00:00Z⟧",
    "⟦03-1234-5678⟧、⟦+81-3-1234-5678⟧、〒⟦100-0001⟧、⟦192.168.0.1:8080⟧",
    "1,2,3と10-20と1990-2000と3...2と1. 切る、2018，300人",
    "⟦1.5⟧-⟦2.5⟧倍",
  ],
  emoji: ["⟦👨‍👩‍👧⟧と⟦🇯🇵⟧⟦👍🏽⟧⟦❤️⟧⟦♪⟧⟦1️⃣⟧", "おいしかった⟦☆⟧", "©2020 A™ 劇団☆新感線"],
  face: [
    ...String.raw`(´・ω・${"`"}) (^_^) (^^) (^^;) (T_T) (ToT) (>_<) (*^▽^*) (≧∇≦) (゜Д゜) (・∀・) (；；) (-_-;) (＾ω＾) (=^・^=)
      \(^o^)/ ＼(^o^)／ m(_ _)m m(__)m ヽ(´▽｀)ノ (^^)v (｀・ω・´)ゞ o(^▽^)o Σ(ﾟДﾟ) ((((；ﾟДﾟ))) ¯\_(ツ)_/¯ _(:3」∠)_
      (๑•̀ㅂ•́)و (◕‿◕) (╯°□°)╯︵┻━┻ (*´艸｀*) (・_・) (@_@) (><) ^^ ^_^ ^^; >_< orz :) :-( =))`
      .split(/(?<!m\(_)\s+/)
      .map((face) => (face === ":-(" ? `うん⟦${face}⟧` : `うん⟦${face}⟧。`)),
    "⟦(T ^ T)⟧と⟦(ーー;)⟧と⟦(-_-)zzz⟧",
    "⟦(^^)⟧ノートを買う",
    "(笑)(1)(a)(x_0)(x^2)(α, β)(...)(株)(※)(注1)(3-3)(ワー)(一人)(°C)(m/s)（ロシア）f(x);(・・・)",
  ],
};

test("a URL of millions of short parts is one span", () => {
  const url = `https://example.com${"/a-".repeat(2_000_000)}`;
  expect(wholeSpans(`${url}...`)).toEqual([{ start: 0, end: url.length, kind: "url" }]);
});

test.each(Object.entries(CASES).flatMap(([kind, texts]) => texts.map((text) => [kind, text])))(
  "%s: %s",
  (kind, marked) => {
    const text = marked.replace(/[⟦⟧]/g, "");
    const found = wholeSpans(text).map((span) => [span.kind, text.slice(span.start, span.end)]);
    expect(found).toEqual(Array.from(marked.matchAll(/⟦(.*?)⟧/g), (match) => [kind, match[1]]));
  },
);
