import { expect, test } from "vitest";
import { load } from "../src/index.js";

const TEXT = "田中さんは🍣を食べなかった😊 詳細は https://example.com で4月1日に発表される。";

test.each(["ja", "ja-luw"])("entities and roles leave the words of %s as they are", async (name) => {
  const parser = await load(name);
  const plain = await parser.parse(TEXT);
  const added = await parser.parse(TEXT, { add: ["entities", "roles"] });
  await parser.close();
  expect(added.sentences.flatMap(({ entities, predicates }) => [entities?.length, predicates?.length])).not.toContain(
    0,
  );
  expect(added.sentences.map(({ words }) => words)).toEqual(plain.sentences.map(({ words }) => words));
});
