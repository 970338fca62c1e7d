/** A phrase tree over its own leaves, which need not be the sentence's words. */
import type { Phrase } from "../document/document.js";
import { NO_TAG, takeApart, walk } from "../document/phrases.js";
import { unwrap } from "../formats/paragraphs.js";
import { Columns, columnAt, type Extent, middleOf } from "./svg-columns.js";
import { item, LINE_COLOUR, type Panel, textWidth, write } from "./svg-elements.js";

const LEVEL = 30;

interface Node extends Extent {
  x: number;
  /** Leaves are at 0, and a phrase is one above its highest child. */
  level: number;
  /** Among the leaves or the brackets of `takeApart`. */
  index: number;
}

/** Each leaf stands under its text in the `shared` columns. If one has none there, the tree takes columns of its own. */
export function planPhrases(root: Phrase, text: string, shared?: Columns): () => Panel {
  const { leaves, brackets } = takeApart(root);
  const forms = leaves.map(({ start, end }) => unwrap(text.slice(start, end)).text);
  const aligned = shared && placesIn(shared, leaves);
  const columns = aligned ? shared : new Columns(leaves);
  const places = aligned ?? leaves.map((_, index) => columnAt(index));
  for (const [index, { label }] of leaves.entries()) {
    columns.fit(places[index], Math.max(textWidth(forms[index], "form"), textWidth(label, "tag")) + 10);
  }
  for (const { label, first, last } of brackets.toReversed()) {
    columns.fit({ left: places[first].left, right: places[last].right }, textWidth(label, "label") + 6);
  }
  return () => {
    const extents = places.map((place) => columns.extentOf(place));
    return { width: columns.width, ...drawNodes(root, placeNodes(root, extents), forms) };
  };
}

/** Undefined unless each leaf has a place, and comes after the one before it. */
function placesIn(columns: Columns, leaves: Phrase[]): Extent[] | undefined {
  const places: Extent[] = [];
  for (const leaf of leaves) {
    const place = columns.placeOf(leaf);
    if (!place || place.left < (places.at(-1)?.right ?? 0)) return undefined;
    places.push(place);
  }
  return places;
}

function placeNodes(root: Phrase, leaves: Extent[]): Map<Phrase, Node> {
  const nodes = new Map<Phrase, Node>();
  const open: number[] = [];
  let [leafCount, bracketCount] = [0, 0];
  for (const { node, entering } of walk(root)) {
    if (node.children.length === 0) {
      if (entering)
        nodes.set(node, { ...leaves[leafCount], x: middleOf(leaves[leafCount]), level: 0, index: leafCount++ });
    } else if (entering) open.push(bracketCount++);
    else {
      const below = node.children.map((child) => nodes.get(child) as Node);
      const [first, last] = [below[0], below[below.length - 1]];
      // A label that stays over its own leaves can touch no other.
      const half = textWidth(node.label, "label") / 2 + 3;
      const x = Math.round(Math.min(Math.max((first.x + last.x) / 2, first.left + half), last.right - half));
      const level = below.reduce((most, child) => Math.max(most, child.level + 1), 0);
      nodes.set(node, { left: first.left, right: last.right, x, level, index: open.pop() as number });
    }
  }
  return nodes;
}

function drawNodes(root: Phrase, nodes: Map<Phrase, Node>, forms: string[]): Omit<Panel, "width"> {
  const nodeOf = (phrase: Phrase): Node => nodes.get(phrase) as Node;
  const baseline = (level: number): number => (nodeOf(root).level - level) * LEVEL + 12;
  let [lines, phrases, leaves] = ["", "", ""];
  for (const [{ label, children }, { x, level, index }] of nodes) {
    const y = baseline(level);
    if (level > 0) phrases += item("phrase", [index], write(label, "label", x, y));
    else {
      const tag = write(label === NO_TAG ? "" : label, "tag", x, y);
      leaves += item("leaf", [index], tag + write(forms[index], "form", x, y + 22));
    }
    for (const child of children.map(nodeOf)) lines += `M${x} ${y + 4}v6H${child.x}V${baseline(child.level) - 12}`;
  }
  const branches = `<path class="line" d="${lines}" fill="none" stroke="${LINE_COLOUR}"/>`;
  return { height: baseline(0) + 28, markup: `<g class="phrases">${branches}<g>${phrases}</g><g>${leaves}</g></g>` };
}
