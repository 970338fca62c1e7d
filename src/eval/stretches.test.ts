import { expect, test } from "vitest";
import { stretches } from "./stretches.js";

/** Each stretch as GOLD/SYSTEM, with ! if they differ. A piece with + before it joins the one before. */
async function cut(...sides) {
  async function* pieces(side) {
    for (const piece of side.match(/\S+/g) ?? []) yield { characters: piece.replace("+", ""), joins: piece[0] === "+" };
  }
  const written = (side) => side.map(({ characters }) => characters).join(" ");
  const all = [];
  for await (const { gold, system, differs } of stretches(pieces(sides[0]), pieces(sides[1]))) {
    all.push(`${written(gold)}/${written(system)}${differs ? "!" : ""}`);
  }
  return all;
}

test.each([
  ["ab cd e", "a bc d e", ["ab cd/a bc d", "e/e"]],
  ["a b +c d", "a b c d", ["a/a", "b c/b c", "d/d"]],
  ["a bc d e", "a bx d e", ["a/a", "bc/bx!"]],
  ["a bc d", "a b", ["a/a", "bc/b!"]],
  ["a", "a b c", ["a/a", "/b!"]],
  ["", "", []],
])("%j and %j are read as %j", async (gold, system, wanted) => {
  expect(await cut(gold, system)).toEqual(wanted);
});
