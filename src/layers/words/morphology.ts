/** A word's UPOS, XPOS and features as one label, so that they always agree, and its lemma from that label. */
import type { Word } from "../../document/document.js";
import { byFrequency, inherited, labelIndex } from "../../encoders/label-set.js";
import { readTag, tagLabel } from "../../encoders/tag-label.js";
import { memoize } from "../../memory/memoize.js";
import { extendLemmas, learnLemmas, lemmatiser, plainFormTest } from "./lemmas.js";
import type { Morphology, MorphologyOptions } from "./settings.js";

/** The label of a word from a corpus that teaches no tags. */
const UNTAGGED = "\t\t";

export function learnMorphology(words: Word[], options: MorphologyOptions, parent?: Morphology): Morphology {
  const labels = words.map(tagLabel);
  const seen = byFrequency(labels, options.leastTagCount).filter((label) => label !== UNTAGGED);
  const known = inherited(seen, parent?.tags);
  const tags = known.length ? known : [UNTAGGED];
  if (!options.lemmas) return { tags, lemmas: { endings: [], exceptions: [], exceptionsOnly: true } };
  const tagOf = labelIndex(tags);
  const attested = words.flatMap(({ form, lemma }, index) => {
    const tag = tagOf(labels[index]);
    return lemma === undefined || tag < 0 ? [] : [{ form: form.normalize(), lemma, tag }];
  });
  if (parent?.lemmas) return { tags, lemmas: extendLemmas(parent.lemmas, attested, tags.length) };
  return { tags, ...(attested.length > 0 && { lemmas: learnLemmas(attested, tags.length) }) };
}

const LEMMAS_A_TAG = 2000;

/** Gives a word the tag of that number, and its lemma. */
export function tagger({ tags, lemmas }: Morphology): (word: Word, tag: number) => void {
  const lemmaOf = lemmas && (lemmas.exceptions.length || !lemmas.exceptionsOnly) ? lemmatiser(lemmas) : undefined;
  const isPlain = lemmas && lemmaOf && plainFormTest(lemmas);
  const columns = tags.map((label, tag) => {
    const { upos, xpos, feats } = readTag(label);
    const lemma = lemmaOf && memoize((form) => lemmaOf(form.normalize(), tag), LEMMAS_A_TAG);
    return { upos, xpos, feats: Object.keys(feats).length ? feats : undefined, lemma };
  });
  return (word, tag) => {
    const { upos, xpos, lemma, feats } = columns[tag];
    const found = isPlain?.(word.form, tag) ? word.form : lemma?.(word.form);
    if (found) word.lemma = found;
    if (upos) word.upos = upos;
    if (xpos) word.xpos = xpos;
    else if (word.xpos) delete word.xpos;
    if (feats) word.feats = { ...feats };
    else for (const _ in word.feats) word.feats = {};
  };
}
