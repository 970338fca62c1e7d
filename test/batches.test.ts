import fc from "fast-check";
import { expect, test } from "vitest";
import { fromWords } from "../src/formats/words.js";
import { CHUNK_COLUMNS, PAIR_COLUMNS } from "../src/layers/roles/arguments/encoding.js";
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

const rows = (height, width, top) =>
  idTensor(
    Array.from({ length: height * width }, (_, at) => (7 * at) % top),
    width,
  );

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

    /** Made-up chunks and pairs, on the parser's states for a word of each character. */
    async function caseScores(text) {
      const forms = [...text.replaceAll(" ", "")];
      const [sentence] = fromWords(forms.join(" ")).sentences;
      const { states } = await base.backbone.readWords(forms.join(" "), sentence, {});
      const count = states.dims[0];
      const inputs = {
        chunks: rows(count, CHUNK_COLUMNS, count),
        vectors: rows(count, 128, 97),
        pairs: rows(2 * count, PAIR_COLUMNS, count),
      };
      return [await network.run("cases", { parserStates: states, ...inputs })];
    }

    const { columns, vectorWidth } = JSON.parse(new TextDecoder().decode(await source.read(entry, "network.json")));

    /** Made-up features, on the encoder's states. */
    async function tagScores({ unitStates }, count) {
      const inputs = { features: rows(count, columns.length, 4), vectors: rows(count, vectorWidth, 16) };
      return [await network.run("tags", { unitStates, ...inputs })];
    }

    async function scores(text) {
      if (task === "roles") return caseScores(text);
      const units = await backbone.cut(text);
      const encoded = await backbone.encode(network, text, units);
      if (task === "entities") return tagScores(encoded, units.length);
      const count = Math.ceil(units.length / 2);
      const ids = (length, id) => Array.from({ length }, (_, index) => id(index));
      const edges = (last) => ({ first: idTensor(ids(count, (word) => word)), last: idTensor(ids(count, last)) });
      const words = { ...encoded, ...edges((word) => 2 * word) };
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
