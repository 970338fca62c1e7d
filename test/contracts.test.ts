import { afterAll, describe, expect, test } from "vitest";
import { load } from "../src/index.js";

describe.each(["ja", "ja-luw"])("the predicates of %s", async (model) => {
  const parser = await load(model, { threads: 1, add: ["roles"] });
  afterAll(() => parser.close());

  /** Each predicate with the head of its subject. */
  async function clauses(text) {
    const written = ({ start, end }) => text.slice(start, end);
    const [{ predicates }] = (await parser.parse(text)).sentences;
    const subjectOf = ({ args }) => args.filter((arg) => arg.case === "が").map(({ head }) => written(head));
    return predicates.map((predicate) => [...subjectOf(predicate), written(predicate)].join(" "));
  }

  test.each([
    ["乙は、甲に対し、報告書を提出するものとする。", ["乙 提出するものとする"]],
    ["当社は、一切の責任を負わないものとします。", ["当社 負わないものとします"]],
    ["甲は、本契約を解除することができるものとする。", ["甲 解除することができるものとする"]],
    ["会員は、規約を遵守することとする。", ["会員 遵守することとする"]],
    ["乙は、費用を負担するものとし、甲は、これを承諾する。", ["乙 負担するものとし", "甲 承諾する"]],
    ["これを自分のものとする。", ["する"]],
    ["甲は公正取引委員会に届け出た。", ["甲 届け出た"]],
    ["乙は重要事項説明書を交付する。", ["乙 交付する"]],
    ["甲は不正アクセス禁止法に違反した。", ["甲 違反した"]],
    ["振り込め詐欺が増えた。", ["振り込め詐欺 増えた"]],
    ["乙は荷物を置いて部屋を出た。", ["乙 置いて", "乙 出た"]],
  ])("%s", async (text, expected) => expect(await clauses(text)).toEqual(expected));
});
