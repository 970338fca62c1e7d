import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { baseOf, parseManifest } from "./manifest.js";

const old = JSON.parse(readFileSync("test/fixtures/format-1/ready/model.json", "utf8"));
const parse = (changes) => parseManifest(Buffer.from(JSON.stringify({ ...old, ...changes })), "m");
const [parser, phrases, roles] = old.components;

test("format 1 reads as format 2, and a newer format is refused", () => {
  expect(old.format).toBe(1);
  expect(parse({})).toEqual(old);
  expect(parse({ format: 2 })).toEqual({ ...old, format: 2 });
  expect(() => parse({ format: 4, components: "anything" })).toThrow(/format version 4.* version 3\. Upgrade kugiri/);
});

test("a component stands on another that has an encoder of its own", () => {
  const withBases = (...bases) =>
    parse({ components: [parser, phrases, roles].map((each, at) => ({ ...each, on: bases[at] })) });
  const manifest = withBases(undefined, "dependency");
  expect(manifest.components.map((each) => baseOf(manifest, each)?.task)).toEqual([undefined, "dependency", undefined]);
  expect(() => withBases(undefined, "words")).toThrow(/damaged.*"on" must name/);
  expect(() => withBases(roles.task, undefined, "dependency")).toThrow(/damaged/);
  expect(() => parse({ components: [{ ...parser, task: "encoder", layers: [] }] })).toThrow(/cannot come first/);
});
