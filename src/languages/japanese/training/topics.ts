/** Model-labelled variants of a corpus of cases, in which は, も or nothing stands for a を or a が. */
import type { Argument, Document, Predicate, Span } from "../../../document/document.js";
import { choose } from "../../choose.js";

/** Speech leaves a particle out about as often as it has も. */
const PARTICLES = ["は", "は", "は", "は", "も", "", "、"];
const LONGEST_TEXT = 70;
/** A clause that describes a noun has no topic. */
const CLAUSE_END = /^[ぁ-ん]{0,10}(?:[。、」！？]|$)/;

/** A stretch of the old text, and what follows it in the new one. */
interface Piece extends Span {
  particle?: string;
}

/** Gives only the variants, each with the one predicate that changed. An argument's span must be its whole phrase. */
export async function* topics(documents: AsyncIterable<Document>, random: () => number): AsyncGenerator<Document> {
  for await (const { text, sentences } of documents) {
    if (text.length > LONGEST_TEXT) continue;
    const clauses = (sentences[0].predicates ?? []).filter(({ end }) => CLAUSE_END.test(text.slice(end)));
    const marked = (name: string): [Predicate, Argument][] =>
      clauses.flatMap((predicate) => {
        const arg = predicate.args.findLast(
          (each) => each.case === name && text[each.end] === name && each.end < predicate.start,
        );
        return arg ? [[predicate, arg]] : [];
      });
    const choices = marked("を").length || random() < 0.6 ? marked("を") : marked("が");
    if (choices.length) yield variant(text, ...choose(choices, random), choose(PARTICLES, random));
  }
}

function variant(text: string, predicate: Predicate, arg: Argument, particle: string): Document {
  const subject = predicate.args.findLast(
    (each) => each.case === "が" && each.end < arg.start && /[はが]/.test(text[each.end]),
  );
  const rest = { start: arg.end + 1, end: text.length };
  // A topic comes before the subject, which then takes が.
  const pieces: Piece[] =
    subject && particle === "は"
      ? [
          { start: 0, end: subject.start },
          { start: arg.start, end: arg.end, particle },
          { start: subject.start, end: subject.end, particle: "が" },
          { start: subject.end + 1, end: arg.start },
          rest,
        ]
      : [{ start: 0, end: arg.end, particle }, rest];

  let changed = "";
  const shifts = pieces.map(({ start, end, particle = "" }) => {
    const shift = changed.length - start;
    changed += text.slice(start, end) + particle;
    return shift;
  });
  function moved({ start, end }: Span): Span {
    const shift = shifts[pieces.findIndex((piece) => piece.start <= start && start < piece.end)];
    return { start: start + shift, end: end + shift };
  }
  const args = predicate.args.map((each) => ({ ...each, ...moved(each.head ?? each), head: moved(each.head ?? each) }));
  const predicates = [{ ...predicate, ...moved(predicate), args }];
  return { text: changed, sentences: [{ start: 0, end: changed.length, words: [], predicates }] };
}
