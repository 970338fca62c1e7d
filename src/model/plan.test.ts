import { expect, test } from "vitest";
import { draftOf } from "./drafts.js";
import { Pipeline } from "./pipeline.js";
import { Planner } from "./plan.js";

const modelOf = (name, ...components) => ({ name, manifest: { components } });
const PARSER = { task: "dependency", layers: ["words", "dependency", "bunsetsu"] };
const PHRASES = { task: "constituency", layers: ["words", "phrases"], on: "dependency" };
const model = modelOf("m", PARSER, { task: "roles", layers: ["roles"] }, PHRASES, { task: "forms", layers: ["forms"] });
const planner = new Planner(model, new Map());
const shown = (steps) => steps.map(({ source, entry, layers }) => `${source.name}/${entry.task}: ${layers.join(" ")}`);

test("layers run in the declared order, and forms always do", () => {
  expect(shown(planner.parsing(["roles", "bunsetsu", "phrases"]))).toEqual([
    "m/dependency: words dependency bunsetsu",
    "m/forms: forms",
    "m/constituency: phrases",
    "m/roles: roles",
  ]);
  expect(shown(planner.tagging())).toEqual(["m/dependency: words", "m/forms: forms"]);
  expect(shown(planner.adding(["bunsetsu"]))).toEqual(["m/dependency: bunsetsu"]);
});

test("a borrowed layer is refused if the host lacks what it needs", () => {
  const tagger = new Planner(modelOf("t", { task: "words", layers: ["words"] }), new Map([["bunsetsu", model]]));
  expect(() => tagger.parsing(["bunsetsu"])).toThrow("The layer bunsetsu needs dependency");
});

/** The requests that each component gets for a text of two bundles. */
async function requests(steps) {
  const seen = [];
  const open = async ({ entry }) => ({
    backbone: { language: { rules: [] } },
    annotate: async (_, { states }) => seen.push({ task: entry.task, states }),
  });
  await new Pipeline(steps, { open, checkOpen() {} }, {}).documents(() => [
    draftOf("猫だ\n".repeat(4000), "lines", []),
  ]);
  return seen;
}

test("components on one encoder share states, for one bundle at a time", async () => {
  const seen = await requests(planner.parsing(["phrases"]));
  expect(seen.map(({ task }) => task)).toEqual(Array(2).fill(["dependency", "forms", "constituency"]).flat());
  expect(seen[0].states).toBeInstanceOf(Map);
  expect(seen[2].states).toBe(seen[0].states);
  expect(seen[3].states).not.toBe(seen[0].states);
});

test("no states are kept for a plain parse, or for a borrowed layer", async () => {
  const host = new Planner(modelOf("h", { ...PARSER }), new Map([["phrases", model]]));
  const seen = [...(await requests(planner.parsing([]))), ...(await requests(host.parsing(["phrases"])))];
  expect(seen.map(({ states }) => states)).toEqual(Array(8).fill(undefined));
});

test("a manifest's lender gives a layer unless the model or the caller has another, and is named when it is absent", () => {
  const ENTITIES = { task: "entities", layers: ["entities"], on: "dependency" };
  const lenders = new Map([["entities", modelOf("lender", PARSER, ENTITIES)]]);
  const lastStep = (source, borrowed = []) =>
    shown(new Planner(source, new Map(borrowed)).parsing(["entities"])).at(-1);
  const borrower = { name: "b", manifest: { components: [PARSER], borrows: { entities: "lender" } } };
  expect(lastStep({ ...borrower, lenders })).toBe("lender/entities: entities");
  expect(lastStep({ ...modelOf("own", PARSER, ENTITIES), lenders })).toBe("own/entities: entities");
  expect(lastStep({ ...borrower, lenders }, [["entities", modelOf("mine", { ...ENTITIES })]])).toBe(
    "mine/entities: entities",
  );
  expect(() => lastStep(borrower)).toThrow("takes its entities from the model lender");
});
