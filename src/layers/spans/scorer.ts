/** `kugiri eval` for a layer of labelled spans. */
import { KugiriError } from "../../document/errors.js";
import { SPACE, SPACE_RUNS } from "../../document/white-space.js";
import { harmless } from "../../draw/terminal-tree.js";
import { tallySpans } from "../../eval/spans.js";
import { scoreTable } from "../../eval/table.js";
import type { LabelledText } from "../../formats/labelled-spans/labelled-text.js";
import { readLabelledTexts } from "../../formats/labelled-spans/reader.js";
import type { ScoredFile, Scorer } from "../declaration.js";
import { comparable } from "./comparable.js";

export function spanScorer(field: string): Scorer {
  return async (gold, system) => {
    const wanted = await read(gold, field);
    const found = await read(system, field);
    if (!wanted.length) throw new KugiriError("empty-corpus", "this file has no texts.", { file: gold.name });
    const differing = [...wanted, undefined].findIndex((entry, index) => entry?.text !== found[index]?.text);
    if (differing >= 0) {
      const reason = `text ${differing + 1} differs from the gold file's, or only one file has it.`;
      const place = { file: system.name, line: found[differing]?.line };
      throw new KugiriError("different-text", `${reason} Score files of the same texts in the same order.`, place);
    }
    const pairs = wanted.map((each, index) => comparable(each, found[index].spans));
    const { scores: json, tallies } = tallySpans(
      pairs.map((pair) => pair.gold),
      pairs.map((pair) => pair.system),
    );
    const byLabel = Object.entries(json.ByLabel).map(([label, score]) => [harmless(label), score] as const);
    const text = `${scoreTable("Metric", [["Spans", json.Spans]])}\n${scoreTable("Label", byLabel)}`;
    return { json, tallies, text };
  };
}

async function read(file: ScoredFile, field: string): Promise<LabelledText[]> {
  const texts: LabelledText[] = [];
  for await (const text of readLabelledTexts(file.lines(), { file: file.name, field })) texts.push(withoutSpaces(text));
  return texts;
}

/** An IOB file does not say where its text had white space, so none is compared. */
function withoutSpaces({ text, spans, ...rest }: LabelledText): LabelledText {
  const before = new Int32Array(text.length + 1);
  for (let at = 0; at < text.length; at++) before[at + 1] = before[at] + (SPACE.test(text[at]) ? 0 : 1);
  const moved = spans.map(({ start, end, label }) => ({ start: before[start], end: before[end], label }));
  return { ...rest, text: text.replace(SPACE_RUNS, ""), spans: moved };
}
