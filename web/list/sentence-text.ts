/** A sentence's text, with its entities, its furigana and the matches of a search. */
import type { Document, Span } from "../../src/document/document.js";
import { rubyOf } from "../../src/formats/ruby-spans.js";
import type { Mark } from "../corpus/finder.js";
import { element } from "../elements.js";
import { explanationOf } from "../explain/explanations.js";
import { explain } from "../explain/popup.js";

type Content = (Node | string)[];

/** Puts something around a span. `ends` is false for a piece that an outer span's edge has cut off. */
interface Wrapper extends Span {
  wrap(content: Content, ends: boolean): Node;
}

/** Labels are written by the style sheet, so that a copy of the text leaves them out. */
export function drawText(document: Document, marks: Mark[]): Content {
  const { text, sentences } = document;
  const [{ words, entities = [] }] = sentences;
  const named = entities.map(({ start, end, label }, index): Wrapper => {
    const wrap = (content: Content): Node =>
      explain(labelled(element("span", { className: "entity" }, content), label), () =>
        explanationOf(document, "entity", [index]),
      );
    return { start, end, wrap };
  });
  const read = rubyOf(words, text).map(({ start, end, reading }): Wrapper => {
    const wrap = (content: Content, ends: boolean): Node =>
      element("ruby", {}, [...content, element("rt", {}, [ends ? reading : ""])]);
    return { start, end, wrap };
  });
  const matched = marks.map(({ start, end }): Wrapper => ({ start, end, wrap: (inner) => element("mark", {}, inner) }));
  const layers = [named, read, matched].map((wrappers) => wrappers.toSorted((a, b) => a.start - b.start));
  return nest(text, { start: 0, end: text.length }, layers);
}

function labelled(span: HTMLElement, label: string): HTMLElement {
  span.dataset.label = label;
  return span;
}

/** The text of a span inside its wrappers, the outermost layer first. Of two that overlap, the later is cut. */
function nest(text: string, { start, end }: Span, [outer, ...inner]: Wrapper[][]): Content {
  if (!outer) return start < end ? [text.slice(start, end)] : [];
  const content: Content[] = [];
  let done = start;
  for (const wrapper of outer) {
    const piece = { start: Math.max(done, wrapper.start), end: Math.min(end, wrapper.end) };
    if (piece.start >= piece.end) continue;
    content.push(nest(text, { start: done, end: piece.start }, inner));
    content.push([wrapper.wrap(nest(text, piece, inner), piece.end === wrapper.end)]);
    done = piece.end;
  }
  return [...content, nest(text, { start: done, end }, inner)].flat();
}
