/** What `keywords` knows of a language. */
import type { Document } from "../document/document.js";
import * as list from "../languages/keywords-list.js";
import { openLanguage } from "../languages/open.js";
import { universalNounRules } from "../layers/compounds/universal.js";
import { memoize } from "../memory/memoize.js";
import type { KeywordRules, NounRules } from "../rules/noun-rules.js";
import { isNoun, termFolder } from "../segment/term-spelling.js";

export interface KeywordLanguage extends NounRules, KeywordRules {
  /** One spelling for all the variants of a noun. */
  fold(noun: string): string;
  /** The inverse document frequency of a folded noun in general text, or 1 if the language has no such figures. */
  generalIdf(noun: string): number;
}

/** Added to the highest figure of the list, for the nouns that are too rare to be in it. */
const UNLISTED = 0.5;

/** A name is written with these or without them: Wi-Fi, バラク・オバマ, iPhone 15. */
const OPTIONAL_MARK = /[-·•‧・]| (?=\d)/g;

/** The language is judged from this many sentences of a document. */
const SAMPLE = 200;

const LANGUAGES = Object.values(list);
const UNIVERSAL: KeywordRules = { isKeyword: (words, index) => isNoun(words[index]) };

async function open(code: string): Promise<KeywordLanguage> {
  const language = await openLanguage({ language: code });
  const rules = (await LANGUAGES.find((each) => each.code === code)?.rules()) ?? UNIVERSAL;
  const fold = termFolder(language.rules[0]?.terms ?? {});
  const idfs = new Map<string, number>();
  for (const [idf, nouns] of Object.entries(rules.commonNouns ?? {})) {
    for (const noun of nouns.split("|")) idfs.set(noun, Number(idf));
  }
  const unlisted = idfs.size ? Math.max(...new Set(idfs.values())) + UNLISTED : 1;
  return {
    ...((await language.nounRules()) ?? universalNounRules),
    ...rules,
    fold: memoize((noun) => fold(noun).replace(OPTIONAL_MARK, "")),
    generalIdf: (noun) => idfs.get(noun) ?? unlisted,
  };
}

/** A language that has no folder gets the universal rules. */
export const keywordLanguage: (code: string) => Promise<KeywordLanguage> = memoize(open);

/** The code of the language that most words of these documents are in. It is empty if none has a tenth of them. */
export function languageOfDocuments(documents: readonly Document[]): string {
  const words = documents.flatMap(({ sentences }) => sentences.slice(0, SAMPLE).flatMap((sentence) => sentence.words));
  const votes = LANGUAGES.map(({ code, owns }) => ({ code, count: words.filter(owns).length }));
  const [{ code, count }] = votes.sort((a, b) => b.count - a.count);
  return count > words.length / 10 ? code : "";
}
