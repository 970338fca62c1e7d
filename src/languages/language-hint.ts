/** Tells a text's language from the shares of its letters. */
import { findLanguage, LANGUAGES } from "./languages.js";

/** The first that fits decides. */
const PROFILES = LANGUAGES.flatMap(({ code, profiles }) => profiles.map((profile) => ({ ...profile, code }))).sort(
  (a, b) => Number(a.alike !== undefined) - Number(b.alike !== undefined),
);

const SAMPLE = 2000;

function profileOf(sample: string): (typeof PROFILES)[number] | undefined {
  const count = (letters: RegExp): number => sample.match(letters)?.length ?? 0;
  const total = count(/\p{L}/gu);
  return PROFILES.find(
    ({ minLetters, shares }) =>
      total >= minLetters &&
      shares.every(([letters, least, most = Infinity]) => {
        const share = count(letters) / total;
        return share >= least && share <= most;
      }),
  );
}

const sampleOf = (text: string): string => text.slice(0, SAMPLE).normalize("NFKC");

/**
 * The ready model for a text that is plainly not in the language of the ready model `model`. A name such as `ja-luw`
 * counts as its language; any other name gets no hint. Reads only the start of the text.
 */
export function betterModel(text: string, model: string): string | undefined {
  const language = findLanguage(model.split("-")[0]);
  if (!language) return undefined;
  const sample = sampleOf(text);
  const found = profileOf(sample);
  if (!found || found.code === language.code || found.alike?.includes(language.code)) return undefined;
  return language.mayBe?.(sample, found.code) ? undefined : found.code;
}

/** Texts are joined until they are this long, which is enough for any profile. */
const PASSAGE = 200;

/** The language of most passages of a corpus, if that language has a folder. */
export function languageOfCorpus(texts: readonly string[]): string | undefined {
  const passages = [""];
  for (const text of texts) {
    if (passages[passages.length - 1].length >= PASSAGE) passages.push("");
    passages[passages.length - 1] += `${text}\n`;
  }
  const votes = new Map<string | undefined, number>();
  for (const passage of passages) {
    const code = profileOf(sampleOf(passage))?.code;
    votes.set(code, (votes.get(code) ?? 0) + 1);
  }
  return [...votes].sort((a, b) => b[1] - a[1])[0][0];
}
