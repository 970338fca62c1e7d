import { afterAll, describe, expect, test } from "vitest";
import { load } from "../src/index.js";

const listed = (texts) => texts.split(/\s+/);

const KANSAI = `宿題はまだやってへん。 ほんまに分からへん 朝は起きひん。 全然できひんわ。 誰も来おへん。 今日は行かへんかった。
  何もせえへん。 テレビは見いひん。 行かれへんねん。 まだ食べてへんで。 そんなことしやへん。 寝てへんし。 お金があらへん。`;
const JAPANESE = {
  denied: `${KANSAI} 終わらなさすぎる。 自信がなさすぎる。`,
  affirmed: `白味噌を入れる。 たいへんだ。 このへんは静かだ。 そこらへんで休む。 様子がへんだ。 疲れてへんな夢を見た。
    空気がひんやりする。 社長からへんじがあった。 量が少なすぎる。 いいねえ。`,
};
const CHINESE = {
  denied: `用了五年都没坏。 用了五年都沒壞。 千万别买！ 別買這個。 你别走。 没想到这么好。 没人来。 我还没收到货。
    手机没电了。 味道不好。 请勿吸烟。 无法使用。`,
  affirmed: `别人都说好。 別人都說好。 特别好。 别的东西呢？ 警察没收了货物。 警察沒收了貨物。 洪水淹没了村庄。 家族没落了。
    告别了朋友。 别墅很大。 设计很别致。 质量不错。 不过很好。 两者不同。`,
};

describe.each([
  ["ja", JAPANESE],
  ["ja-luw", JAPANESE],
  ["zh", CHINESE],
])("the words of %s", async (model, { denied, affirmed }) => {
  const parser = await load(model, { threads: 1 });
  afterAll(() => parser.close());
  const isNegative = (words) => words.some(({ feats }) => feats.Polarity === "Neg");

  async function expectNegation(text, wanted) {
    const { sentences } = await parser.parse(text);
    expect(isNegative(sentences.flatMap(({ words }) => words))).toBe(wanted);
    expect(isNegative(await parser.tokenize(text)), "the tokenizer").toBe(wanted);
  }

  test.each(listed(denied))("%s has a negation", (text) => expectNegation(text, true));
  test.each(listed(affirmed))("%s has none", (text) => expectNegation(text, false));
});

test("the rules of modern Chinese leave Classical Chinese alone", async () => {
  const parser = await load("lzh", { threads: 1 });
  const words = await parser.tokenize("父沒觀其行");
  await parser.close();
  expect(words.filter(({ feats }) => feats.Polarity)).toEqual([]);
});
