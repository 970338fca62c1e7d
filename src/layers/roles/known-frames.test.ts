import { expect, test } from "vitest";
import { fromRolesLine } from "../../formats/roles/roles.js";
import { crf } from "./crf.js";
import { labeller } from "./labelling.js";

const use = (subject, verb, frameID) =>
  fromRolesLine(
    JSON.stringify({ sentence: `${subject} ${verb}`, predicate: { word_start: 1, word_end: 1, frameID }, args: [] }),
    { answers: true },
  );
const twice = (verb, frame) => [use("cats", verb, frame), use("dogs", verb, frame)];

async function learn(sample, options = {}, parent = undefined) {
  const settings = await crf.learn({ sample, options: crf.options.parse(options), parent, parentFiles: {} });
  const named = settings.knownFrames?.map(([spelling, places]) => [
    spelling,
    places.map((at) => settings.frames[at].id),
  ]);
  return { settings, known: named && Object.fromEntries(named) };
}

const RUNNING_TEXT = [...twice("run", "run.01"), ...twice("Run", "run.02"), use("cats", "purr", "purr.01")];
const THESAURUS = [use("cats", "run", "run.01"), use("taps", "run", "run.02")];

test("where frames recur, each spelling keeps those that it had", async () => {
  expect((await learn(RUNNING_TEXT)).known).toEqual({ run: ["run.01", "run.02"], purr: ["purr.01"] });
  expect((await learn(RUNNING_TEXT, { knownFrames: false })).known).toBeUndefined();
});

test("where each use is a new sense there is no table, even if lines repeat, unless it is asked for", async () => {
  expect((await learn([...THESAURUS, ...THESAURUS])).known).toBeUndefined();
  expect((await learn(THESAURUS, { knownFrames: true })).known).toEqual({ run: ["run.01", "run.02"] });
});

test("tuning rules out no frame that the parent could give", async () => {
  const more = twice("run", "run.03");
  const [restricted, free] = [await learn(RUNNING_TEXT), await learn(THESAURUS)];
  expect((await learn(more, {}, restricted.settings)).known).toEqual({
    run: ["run.01", "run.02", "run.03"],
    purr: ["purr.01"],
  });
  expect((await learn(more, {}, free.settings)).known).toBeUndefined();
});

test("a known spelling takes the best of its own frames, and any other the best of all", async () => {
  const outputs = () => ({
    frames: { data: Float32Array.of(0, 9, Math.log(3)) },
    emissions: { data: new Float32Array(1) },
    transitions: { data: new Float32Array(4) },
  });
  const none = new Int32Array();
  const encode = async () => ({ fields: { first: none, last: none, places: none, cues: none, vectors: none } });
  const backbone = { encode: async (_, batch) => batch.map(() => ({})) };
  const label = labeller(encode, backbone, { run: async (_, batch) => batch.map(outputs) }, [["run", [0, 2]]]);
  const batch = ["ＲＵＮ", "purr"].map((form) => ({ question: { forms: [form], predicate: { first: 0, last: 0 } } }));
  expect(await label(batch)).toMatchObject([{ frame: 2, confidence: expect.closeTo(0.75) }, { frame: 1 }]);
});
