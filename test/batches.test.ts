import fc from "fast-check";
import { expect, test } from "vitest";
import { openComponent } from "../src/model/component.js";
import { baseOf } from "../src/model/manifest.js";
import { readyModels } from "../src/model/node/find.js";
import { openSource } from "../src/model/node/source.js";
import { idTensor } from "../src/runtime/network.js";

const PIECES = [
  "猫が",
  "魚を食べた",
  "。",
  "王曰",
  "學而時習之",
  "这个城市",
  "ฉันชอบกินข้าว",
  " đọc sách ",
  "チセ ピㇼカ",
  "12",
];
const TEXTS = fc
  .sample(fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 12 }), { seed: 1, numRuns: 40 })
  .map((pieces) => pieces.join(""));

const components = [];
for (const name of await readyModels()) {
  const source = await openSource(name);
  const withNetworks = source.manifest.components.filter(({ backbone }) => backbone !== "none");
  for (const component of withNetworks) components.push([name, component.task, source, component]);
}

test.each(components)(
  "%s gives the same %s scores, to the bit, alone and in a batch",
  async (_, task, source, entry) => {
    const baseEntry = baseOf(source.manifest, entry);
    const base = baseEntry && (await openComponent(source, baseEntry));
    const { backbone, network } = await openComponent(source, entry, base);

    async function scores(text) {
      const units = await backbone.cut(text);
      const encoded = await backbone.encode(network, text, units);
      const count = Math.ceil(units.length / 2);
      const ids = (length, id) => Array.from({ length }, (_, index) => id(index));
      const edges = (last) => ({ first: idTensor(ids(count, (word) => word)), last: idTensor(ids(count, last)) });
      const words = { ...encoded, ...edges((word) => 2 * word) };
      if (task === "roles") {
        const places = idTensor(ids(count, (word) => Number(word === count - 1)));
        const cues = idTensor(ids(3 + (count % 5), (cue) => cue * count));
        const vectors = idTensor(ids((5 + count) * 128, (at) => ((at * count) % 97) - 48));
        return [encoded, await network.run("roles", { ...words, places, cues, vectors })];
      }
      const scored = await network.run("words", { ...words, features: idTensor(words.last.data, 1) });
      const decided = { ...scored, ...edges(() => count - 1), heads: words.first };
      return [encoded, scored, await network.run(task === "dependency" ? "relations" : "chains", decided)];
    }

    const bytes = (graphs) =>
      graphs.flatMap(Object.values).map(({ data }) => Buffer.from(data.slice().buffer).toString("base64"));
    const alone = [];
    for (const text of TEXTS) alone.push(await scores(text));
    expect((await Promise.all(TEXTS.map(scores))).map(bytes)).toEqual(alone.map(bytes));
    await network.close();
    await base?.network.close();
  },
);
