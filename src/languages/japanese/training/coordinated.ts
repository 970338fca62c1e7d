/** Between two nouns, と is "and" or "with". A treebank has few short sentences of either kind, so these rules make some. */
import type { Document, Word } from "../../../document/document.js";
import { choose } from "../../choose.js";
import { respelt, spellingsOf } from "../../respelling.js";
import { childrenOf, hasXpos, headOf } from "../treebank/tree.js";

const LONGEST_SENTENCE = 14;
/** This makes about as many sentences as `coordinated` does. */
const ACCOMPANIED_SHARE = 0.3;
const AND = { form: "と", upos: "ADP", xpos: "助詞-格助詞", deprel: "case", feats: {}, misc: "BunsetuBILabel=I" };

/** Whether the word is a common noun that makes a subject or an object with nothing but its particle. */
function isBareArgument(word: Word, words: Word[]): boolean {
  const [particle, ...others] = childrenOf(word, words);
  const marked = particle?.id === word.id + 1 && /^[がを]$/.test(particle.form) && !others.length;
  // ある, ない and する take nouns of every kind.
  const telling = !/非自立可能/.test(headOf(word, words)?.xpos ?? "");
  return marked && telling && hasXpos(word, "名詞-普通名詞-一般") && /^(nsubj|obj)$/.test(word.deprel ?? "");
}

/** Puts `first` and と before `second`. As in UD, a first conjunct takes the relation, and the second keeps its particle. */
function joined(first: Word, second: Word, words: Word[], sense: "and" | "with"): Document {
  const { id, start, end } = second;
  const moved = (at = 0): number => (at >= id ? at + 2 : at);
  const shifted = words.map((word) => ({ ...word, id: moved(word.id), head: word.head && moved(word.head) }));
  const all = shifted.toSpliced(
    id - 1,
    1,
    { ...first, id, start, end, head: moved(second.head), deprel: sense === "and" ? second.deprel : "obl" },
    { ...AND, id: id + 1, start, end, head: id },
    { ...shifted[id - 1], ...(sense === "and" && { head: id, deprel: "conj" }) },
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
        if (fits && others.length) yield joined(choose(others, random), noun, words, "and");
      }
    }
  }
}

/** The particle that follows a noun, if the two make a whole phrase that depends on a verb. */
function loneParticle(word: Word, words: Word[]): string | undefined {
  const [particle, ...others] = childrenOf(word, words);
  const lone = particle?.id === word.id + 1 && !others.length && headOf(word, words)?.upos === "VERB";
  return lone && /^(名詞|代名詞)/.test(word.xpos ?? "") ? particle.form : undefined;
}

/** Gives only the new sentences, with a person and と before an object or a place: 友達と映画を見る. */
export async function* accompanied(documents: AsyncIterable<Document>, random: () => number): AsyncGenerator<Document> {
  const sentences: Word[][] = [];
  for await (const document of documents) for (const { words } of document.sentences) sentences.push(words);
  // A person is a noun that has been both the subject of a verb with an object, and a companion.
  const [agents, companions] = [new Set<string>(), new Map<string, Word>()];
  for (const words of sentences) {
    for (const word of words.filter(({ deprel }) => deprel === "nsubj" || deprel === "obl")) {
      const particle = loneParticle(word, words);
      if (particle === "と") companions.set(word.form, word);
      const acts = particle === "が" && words.some(({ head, deprel }) => head === word.head && deprel === "obj");
      if (acts) agents.add(word.form);
    }
  }
  const people = [...companions.values()].filter(({ form }) => agents.has(form));
  for (const words of sentences.filter(({ length }) => length <= LONGEST_SENTENCE && people.length)) {
    const noun = words.find((word) => /^[をでにへ]$/.test(loneParticle(word, words) ?? "") && !agents.has(word.form));
    const fits = noun && noun.upos !== "PRON" && /^(obj|obl)$/.test(noun.deprel ?? "");
    if (fits && words.every(({ form }) => form !== AND.form) && random() < ACCOMPANIED_SHARE) {
      yield joined(choose(people, random), noun, words, "with");
    }
  }
}
