/** One sentence of the list: its number, its text, its picture, and what can be opened under them. */
import { toSvg } from "../../src/draw/svg.js";
import type { Entry } from "../corpus/corpus.js";
import { element } from "../elements.js";
import { labelsOf } from "../explain/explanations.js";
import { drawTerms } from "../explain/popup.js";
import { type Looks, svgOptions, withLayers } from "../layers.js";
import { save, toPng } from "../saving.js";
import { drawPicture } from "./picture.js";
import { drawText } from "./sentence-text.js";
import { drawTable } from "./word-table.js";

/** `name` begins the names of saved files. */
export function drawSection({ number, id, document, marks }: Entry, name: string, looks: Looks): HTMLElement {
  const drawn = withLayers(document, looks.layers);
  const svg = toSvg(drawn, svgOptions(looks));
  const picture = drawPicture(svg, drawn, marks, number);
  const saver = (format: string, content: () => Blob | Promise<Blob>): HTMLElement => {
    const onclick = (): Promise<void> => save(`${name}-${number}.${format.toLowerCase()}`, content());
    const ariaLabel = `Save sentence ${number} as ${format}`;
    return element("button", { type: "button", ariaLabel, title: ariaLabel, onclick }, [format]);
  };
  const top = element("div", { className: "row top", lang: "en" }, [
    element("span", { className: "number" }, [String(number)]),
    element("span", { className: "id" }, id === undefined ? [] : [`sent_id = ${id}`]),
    saver("SVG", () => new Blob([svg], { type: "image/svg+xml" })),
    saver("PNG", () => toPng(svg)),
  ]);
  return element("section", { tabIndex: -1, ariaLabel: `Sentence ${number}` }, [
    top,
    element("h2", {}, drawText(drawn, marks)),
    picture,
    folded("Words as a table", () => drawTable(document.sentences[0].words, number)),
    folded("What the labels mean · ラベルの意味", () => drawTerms(labelsOf(drawn))),
  ]);
}

/** Its content is made when it is first opened. */
function folded(summary: string, content: () => Node): HTMLElement {
  const details = element("details", {}, [element("summary", { lang: "en" }, [summary])]);
  details.addEventListener("toggle", () => details.append(content()), { once: true });
  return details;
}
