/** A treebank has few short sentences with two nouns joined by と, which a parser then takes for "with". */
import type { Document, Word } from "../../../document/document.js";
import { choose } from "../../choose.js";
import { respelt, spellingsOf } from "../../respelling.js";
import { childrenOf, hasXpos, headOf } from "../treebank/tree.js";

const LONGEST_SENTENCE = 14;
const AND = { form: "と", upos: "ADP", xpos: "助詞-格助詞", deprel: "case", feats: {}, misc: "BunsetuBILabel=I" };

/** Whether the word is a common noun that makes a subject or an object with nothing but its particle. */
function isBareArgument(word: Word, words: Word[]): boolean {
  const [particle, ...others] = childrenOf(word, words);
  const marked = particle?.id === word.id + 1 && /^[がを]$/.test(particle.form) && !others.length;
  // ある, ない and する take nouns of every kind.
  const telling = !/非自立可能/.test(headOf(word, words)?.xpos ?? "");
  return marked && telling && hasXpos(word, "名詞-普通名詞-一般") && /^(nsubj|obj)$/.test(word.deprel ?? "");
}

/** Puts `first` and と before `second`. As in UD, the first takes the relation, and the second keeps its particle. */
function joined(first: Word, second: Word, words: Word[]): Document {
  const { id, start, end } = second;
  const moved = (at = 0): number => (at >= id ? at + 2 : at);
  const shifted = words.map((word) => ({ ...word, id: moved(word.id), head: word.head && moved(word.head) }));
  const all = shifted.toSpliced(
    id - 1,
    1,
    { ...first, id, start, end, head: moved(second.head), deprel: second.deprel },
    { ...AND, id: id + 1, start, end, head: id },
    { ...second, id: id + 2, head: id, deprel: "conj" },
  );
  return respelt({ start: 0, end: 0, words: all }, spellingsOf(all));
}

/** Gives only the new sentences. The added noun is one that has had the same particle and predicate, so the two are alike. */
export async function* coordinated(documents: AsyncIterable<Document>, random: () => number): AsyncGenerator<Document> {
  const fillers = new Map<string, Word[]>();
  for await (const { sentences } of documents) {
    for (const { words } of sentences) {
      for (const noun of words.filter((word) => isBareArgument(word, words))) {
        const place = `${words[noun.id].form} ${headOf(noun, words)?.form}`;
        const seen = fillers.get(place) ?? [];
        const others = seen.filter(({ form }) => form !== noun.form);
        if (others.length === seen.length) fillers.set(place, [...seen, noun]);
        const fits = words.length <= LONGEST_SENTENCE && words[noun.id - 2]?.form !== AND.form;
        if (fits && others.length) yield joined(choose(others, random), noun, words);
      }
    }
  }
}
