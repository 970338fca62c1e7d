/** Arcs over a row of words or bunsetsu. */
import { DOUBT_COLOUR, LINE_COLOUR } from "./svg-elements.js";

const CORNER = 7;

/**
 * The level of each node's arc, from 1, or 0 if it has none. `heads` counts nodes from 1, with 0 for the root. Each arc
 * lies above every shorter one that it shares a gap between nodes with. The root's stands above its neighbours'.
 */
export function levelsOf(heads: (number | undefined)[]): number[] {
  const levels = heads.map(() => 0);
  const highest = new Int32Array(heads.length + 1);
  const arcs = heads.flatMap((head, index) => (head ? [{ id: index + 1, head }] : []));
  for (const { id, head } of arcs.sort((a, b) => Math.abs(a.id - a.head) - Math.abs(b.id - b.head))) {
    const gaps = highest.subarray(Math.min(id, head), Math.max(id, head));
    for (let gap = 0; gap < gaps.length; gap++) levels[id - 1] = Math.max(levels[id - 1], gaps[gap]);
    gaps.fill(++levels[id - 1]);
  }
  for (const [index, head] of heads.entries()) {
    if (head === 0) levels[index] = Math.max(highest[index], highest[index + 1]) + 1;
  }
  return levels;
}

export interface Arc {
  /** Absent for an arrow that comes straight down. */
  from?: number;
  to: number;
  top: number;
  floor: number;
  doubtful?: boolean;
}

export function drawArc({ from, to, top, floor, doubtful }: Arc): string {
  const turn = from === undefined ? 0 : Math.sign(from - to) * CORNER;
  const bend = top + CORNER;
  const span =
    from === undefined
      ? `M${to} ${top}`
      : `M${from} ${floor}V${bend}Q${from} ${top} ${from - turn} ${top}H${to + turn}Q${to} ${top} ${to} ${bend}`;
  const colour = doubtful ? DOUBT_COLOUR : LINE_COLOUR;
  const dashes = doubtful ? ' stroke-dasharray="4 3"' : "";
  const line = `<path class="line" d="${span}V${floor - 5}" fill="none" stroke="${colour}"${dashes}/>`;
  return `${line}<path class="arrow" d="M${to} ${floor}l-3.5 -7h7z" fill="${colour}"/>`;
}
