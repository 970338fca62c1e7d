/** All the sentences as a file to save. */
import { toSvg } from "../../src/draw/svg.js";
import { toConllu } from "../../src/formats/conllu/writer.js";
import { toJson } from "../../src/formats/json.js";
import { DECLARATIONS } from "../../src/layers/layers.js";
import { type Looks, svgOptions, withLayers } from "../layers.js";
import type { Corpus } from "./corpus.js";

export interface Saving extends Looks {
  format: "json" | "conllu" | "svg";
}

/** A picture has only the layers that are switched on. The other formats keep all that they can hold. */
export function write({ documents, sentences }: Corpus, { format, lang, layers }: Saving): Blob {
  if (format === "svg") {
    const drawn = sentences.map((document) => withLayers(document, layers));
    return new Blob([toSvg(drawn, svgOptions({ lang, layers }))], { type: "image/svg+xml" });
  }
  if (format === "conllu") {
    const blocks = documents.map((document, index) => toConllu(DECLARATIONS, document, { id: String(index + 1) }));
    return new Blob(blocks, { type: "application/x-conllu" });
  }
  const source = JSON.stringify({ lang: lang || undefined });
  const lines = documents.map((document) => `${toJson(DECLARATIONS, document, { source })}\n`);
  return new Blob(lines, { type: "application/jsonl" });
}
