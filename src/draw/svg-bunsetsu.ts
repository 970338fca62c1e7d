/** The tree as Japanese grammar draws it: words framed as bunsetsu, and an arrow from each to the one it modifies. */
import type { Bunsetsu } from "../document/document.js";
import { drawArc, levelsOf } from "./svg-arcs.js";
import { type Columns, middleOf } from "./svg-columns.js";
import { box, item, LINE_COLOUR, type Panel } from "./svg-elements.js";

const LEVEL = 14;
/** Arrows arrive this far to the side of the one that leaves. */
const PORT = 12;
const PADDING = 4;

/** Leaves room for the frames. The result draws them around the words' tiles, with the arrows above. */
export function planBunsetsu(bunsetsu: Bunsetsu[], columns: Columns): (tiles: Panel) => Panel {
  const places = bunsetsu.map((each) => columns.placeOf(each));
  for (const place of places) if (place) columns.widen(place, 2 * PADDING);
  return (tiles) => {
    const extents = places.map((place) => place && columns.extentOf(place));
    const levels = levelsOf(bunsetsu.map(({ head }) => (extents[head] ? head + 1 : undefined)));
    const floor = levels.reduce((a, b) => Math.max(a, b), 0) * LEVEL + PADDING;
    const height = tiles.height + 2 * PADDING;
    const items = bunsetsu.map(({ head }, index) => {
      const [own, heads] = [extents[index], extents[head]];
      if (!own) return "";
      const looks = `class="frame" fill="none" stroke="${LINE_COLOUR}"`;
      const frame = box(own.left + 2, floor, own.right - own.left - 4, height, looks);
      const to = heads && middleOf(heads) - Math.sign(head - index) * PORT;
      const top = floor - PADDING - levels[index] * LEVEL;
      return item("bunsetsu", [index], frame + (to ? drawArc({ from: middleOf(own), to, top, floor }) : ""));
    });
    const markup = `<g>${items.join("")}</g><g transform="translate(0 ${floor + PADDING})">${tiles.markup}</g>`;
    return { width: columns.width, height: floor + height, markup };
  };
}
