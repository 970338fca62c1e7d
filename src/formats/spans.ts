import type { Phrase, Sentence, Span } from "../document/document.js";

/** A copy of `sentence` in which `move` has been applied to its own span and to every span inside it. */
export function moveSpans(sentence: Sentence, move: (span: Span) => Span): Sentence {
  const moved = <Item extends Span>(item: Item): Item => ({ ...item, ...move(item) });
  const movedPhrase = (phrase: Phrase): Phrase => ({ ...moved(phrase), children: phrase.children.map(movedPhrase) });
  const { words, phrase, bunsetsu, predicates } = sentence;
  const copy = { ...moved(sentence), words: words.map(moved) };
  if (phrase) copy.phrase = movedPhrase(phrase);
  if (bunsetsu) copy.bunsetsu = bunsetsu.map(moved);
  if (predicates) copy.predicates = predicates.map((item) => ({ ...moved(item), args: item.args.map(moved) }));
  return copy;
}
