/** Opens a saved `pinyin` component, for a parser or a tokenizer. */
import { openSections } from "../../../lexicon/sections.js";
import { Classifier } from "../../../linear/classifier.js";
import type { Parts } from "../../../rules/parts.js";
import { maskLists, PinyinDescriber } from "./describe.js";
import { MAX_READINGS, PinyinDictionary } from "./dictionary.js";

export const DICTIONARY = "pinyin.bin";
export const CHOICES = "choices.bin";

/** The files are opened by the first sentence, since a tokenizer's `terms` never reads them. */
export const openDescriber: Parts["forms"] = (_settings, _lexicon, files) => {
  function open(): PinyinDescriber {
    const { weights } = openSections<unknown, { weights: Int8Array }>(files[CHOICES]).arrays;
    const classifier = new Classifier({ ...maskLists(), weights }, MAX_READINGS);
    return new PinyinDescriber(new PinyinDictionary(files[DICTIONARY]), classifier);
  }
  let describer: PinyinDescriber | undefined;
  return (words) => {
    describer ??= open();
    describer.describe(words);
  };
};
