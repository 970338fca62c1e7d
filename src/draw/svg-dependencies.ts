/** The dependency tree: an arc from each head to its word. */
import type { Word } from "../document/document.js";
import { drawArc, levelsOf } from "./svg-arcs.js";
import { type Columns, columnAt } from "./svg-columns.js";
import { isDoubtful, item, type Panel, stack, textWidth, write } from "./svg-elements.js";

const LEVEL = 21;
/** Arcs leave a word this far to the side of the one that arrives. */
const PORT = 6;

/** Leaves room for each relation between a word and its neighbour. The result draws the arcs over the words' tiles. */
export function planDependencies(words: Word[], columns: Columns): (tiles: Panel) => Panel {
  for (const [index, { id, head, deprel = "" }] of words.entries()) {
    const side = head ? Math.sign(head - id) : 0;
    const width = textWidth(deprel, "label") + 4;
    const left = index + 0.5 + Math.min(side, 0);
    if (side) columns.fit({ left, right: left + 1 }, width + 2 * PORT);
    else columns.fit(columnAt(index), width);
  }
  return (tiles) => stack([drawDependencies(words, columns), tiles], 2);
}

function drawDependencies(words: Word[], columns: Columns): Panel {
  const levels = levelsOf(words.map(({ head }) => head));
  const highest = levels.reduce((a, b) => Math.max(a, b), 0);
  const floor = highest && highest * LEVEL + 16;
  const arcs = words.map((word, index) => {
    const { id, head, deprel = "" } = word;
    if (head === undefined) return "";
    const to = columns.centreOf(index);
    const top = floor - levels[index] * LEVEL;
    // The label stands at the dependent's end, so that it is in sight when the head is far off.
    const side = head ? Math.sign(head - id) : 0;
    const label = write(deprel, "label", to + side * (textWidth(deprel, "label") / 2 + 4), top - 4);
    const from = side ? columns.centreOf(head - 1) - side * PORT : undefined;
    const doubtful = isDoubtful(word);
    return item("arc", [index], drawArc({ from, to, top, floor, doubtful }) + label, doubtful ? "doubtful" : "");
  });
  return { width: columns.width, height: floor, markup: arcs.join("") };
}
