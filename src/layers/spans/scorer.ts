/** `kugiri eval` for a layer of labelled spans. */
import { KugiriError } from "../../document/errors.js";
import { stretches } from "../../eval/stretches.js";
import { scoreTable } from "../../eval/table.js";
import { readLabelledTexts } from "../../formats/labelled-spans/reader.js";
import type { ScoredFile, Scorer } from "../declaration.js";
import { type SpacelessText, spaceless, TextTally } from "./text-tally.js";

export function spanScorer(field: string): Scorer {
  return async (gold, system, { layers, bySentence }) => {
    async function* read(file: ScoredFile, mayBeUnmarked: boolean): AsyncGenerator<SpacelessText> {
      for await (const text of readLabelledTexts(layers, file.lines(), { file: file.name, field, mayBeUnmarked })) {
        yield spaceless(text);
      }
    }
    const tally = new TextTally(bySentence);
    for await (const stretch of stretches(read(gold, false), read(system, true))) {
      if (!stretch.gold.length && !tally.texts.sentences) break;
      if (stretch.differs) {
        const text = tally.texts.sentences + Math.max(1, stretch.gold.length);
        const reason = `text ${text} differs from the gold file's, or only one file has it.`;
        const place = { file: system.name, line: stretch.system.at(-1)?.line };
        throw new KugiriError("different-text", `${reason} Score files of the same texts in the same order.`, place);
      }
      tally.addStretch(stretch.gold, stretch.system);
    }
    if (!tally.texts.sentences) throw new KugiriError("empty-corpus", "this file has no texts.", { file: gold.name });
    const json = tally.scores();
    const text = `${scoreTable("Metric", [["Spans", json.Spans]])}\n${tally.report(json, field)}`;
    return { json, tallies: { Spans: tally.texts }, text };
  };
}
