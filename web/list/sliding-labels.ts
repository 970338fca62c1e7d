/** As a wide picture scrolls, each bar's label stays in sight, and so does the predicate of each role. */
import type { Document } from "../../src/document/document.js";
import type { Extent } from "../../src/draw/svg-columns.js";
import { type TextStyle, textWidth } from "../../src/draw/svg-elements.js";

const PADDING = 4;
const LONGEST_PIN = 8;

export function keepLabelsInView(frame: HTMLElement, svg: SVGSVGElement, document: Document): void {
  const rows = [
    ...new Set(Array.from(svg.querySelectorAll(".bar"), (bar) => bar.closest("[transform]") as SVGGElement)),
  ];
  if (rows.length === 0) return;
  // The page is measured once, before anything moves, since each later measurement would lay it out again.
  function update(): void {
    const { left, right } = frame.getBoundingClientRect();
    const matrix = rows[0].getScreenCTM();
    if (!matrix?.a) return;
    const whole = { left: (left - matrix.e) / matrix.a, right: (right - matrix.e) / matrix.a };
    for (const row of rows) {
      const view = pinPredicate(row, whole, document);
      for (const item of row.querySelectorAll("[data-item]")) slideLabel(item, view);
    }
  }
  frame.addEventListener("scroll", update, { passive: true });
  const observer = new ResizeObserver(() => (frame.isConnected ? update() : observer.disconnect()));
  for (const each of [frame, svg]) observer.observe(each);
}

function barOf(item: Element): Extent & { y: number; height: number } {
  const [left, width, y, height] = ["x", "width", "y", "height"].map((name) =>
    Number(item.querySelector(".bar")?.getAttribute(name)),
  );
  return { left, right: left + width, y, height };
}

function overlap(one: Extent, other: Extent): number {
  return Math.min(one.right, other.right) - Math.max(one.left, other.left);
}

function labelWidth(item: Element): number {
  const widths = Array.from(item.querySelectorAll("text"), (text) =>
    textWidth(text.textContent, text.getAttribute("class") as TextStyle),
  );
  return Math.max(0, ...widths) + 2 * PADDING;
}

/** Moves a label no further than it must to be in view, and never off its bar. */
function slideLabel(item: Element, view: Extent): void {
  const { left, right } = barOf(item);
  const half = Math.min(labelWidth(item), right - left) / 2;
  const middle = (left + right) / 2;
  const inView = Math.min(Math.max(middle, view.left + half), view.right - half);
  const shift = Math.min(Math.max(inView, left + half), right - half) - middle;
  for (const text of item.querySelectorAll("text")) text.setAttribute("transform", `translate(${Math.round(shift)})`);
}

/** Names a predicate that is out of sight at the edge of its row, if an argument is in sight. Returns the view left. */
function pinPredicate(row: SVGGElement, view: Extent, { text, sentences }: Document): Extent {
  row.querySelector(".pin")?.remove();
  const item = row.querySelector<SVGElement>(".predicate");
  const predicate = sentences[0].predicates?.[Number(item?.dataset.item?.split(" ")[1])];
  if (!item || !predicate) return view;
  const bar = barOf(item);
  const isSeen = overlap(bar, view) >= Math.min(labelWidth(item), bar.right - bar.left) - PADDING;
  if (isSeen) return view;

  const isLeft = bar.left < view.left;
  const letters = [...text.slice(predicate.start, predicate.end)];
  const words = letters.slice(0, LONGEST_PIN).join("") + (letters.length > LONGEST_PIN ? "…" : "");
  const label = isLeft ? `← ${words}` : `${words} →`;
  const width = textWidth(label, "role") + 2 * PADDING;
  const x = isLeft ? view.left : view.right - width;
  const rest = isLeft ? { ...view, left: x + width } : { ...view, right: x };
  if (![...row.querySelectorAll(".argument")].some((each) => overlap(barOf(each), rest) > 0)) return view;

  const pin = shape("g", { class: "pin" });
  const place = { x: x + width / 2, y: bar.y + bar.height / 2 + 4, "text-anchor": "middle" };
  pin.append(shape("rect", { x, y: bar.y, width, height: bar.height, rx: 4 }));
  pin.appendChild(shape("text", { class: "role", ...place, "font-size": 12 })).textContent = label;
  row.append(pin);
  return rest;
}

function shape(tag: string, attributes: Record<string, string | number>): SVGElement {
  const made = globalThis.document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}
