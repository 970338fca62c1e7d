/** What text in one language plainly looks like. */
interface Profile {
  model: string;
  /** Shorter text is no evidence. */
  minLetters: number;
  /** The least and the greatest share of the letters that each class of characters may take. */
  shares: [letters: RegExp, least: number, most?: number][];
  /** Other models whose languages can look like this too. */
  alike?: string[];
}

const HAN = /\p{Script=Han}/gu;
const KANA = /[\p{Script=Hiragana}\p{Script=Katakana}]/gu;
const MODERN_PARTICLES = /[的们們这這个個吗嗎呢]/g;
const HAN_ONLY: Profile["shares"] = [
  [HAN, 0.7],
  [KANA, 0, 0],
];

/** The first that fits decides. */
const PROFILES: Profile[] = [
  { model: "th", minLetters: 6, shares: [[/[ก-ะาำเ-ๆ]/g, 0.7]] },
  { model: "ain", minLetters: 8, shares: [[/[ㇰ-ㇿ]/g, 0.04]] },
  { model: "ja", minLetters: 10, shares: [[/\p{Script=Hiragana}/gu, 0.25]] },
  { model: "vi", minLetters: 20, shares: [[/[đơưẠ-ỹ]/gi, 0.08]] },
  { model: "zh", minLetters: 20, shares: [...HAN_ONLY, [MODERN_PARTICLES, 0.02]] },
  {
    model: "lzh",
    minLetters: 20,
    shares: [...HAN_ONLY, [/[之曰者矣乎哉焉吾其而也不]/g, 0.1], [/[了在是]/g, 0, 0.02]],
  },
  { model: "lzh", minLetters: 20, shares: [...HAN_ONLY, [/[\p{P}\d]/gu, 0, 0]], alike: ["zh"] },
  { model: "zh", minLetters: 20, shares: HAN_ONLY, alike: ["lzh"] },
];

const SAMPLE = 2000;

/** Function words of Chinese, old and new, and common simplified characters. A Japanese name has few of them. */
const CHINESE =
  /[的是了我你他她们們这這个吗嗎呢之曰矣乎哉焉吾其而也不为说說对时发经过还进动现实华务员东长门问间关开见电话语书]/g;

/** Japanese writes names, titles and addresses in kanji alone. They have no comma, and few words of Chinese. */
function mayBeJapanese(han: string): boolean {
  return !/\p{Script=Han}[,;]\p{Script=Han}/u.test(han) && new Set(han.match(CHINESE)).size < 3;
}

/**
 * The ready model for a text that is plainly not in the language of the ready model `model`. A name such as `ja-luw`
 * counts as its language; any other name gets no hint. Reads only the start of the text.
 */
export function betterModel(text: string, model: string): string | undefined {
  const [language] = model.split("-");
  if (!PROFILES.some((profile) => profile.model === language)) return undefined;
  const sample = text.slice(0, SAMPLE).normalize("NFKC");
  const count = (letters: RegExp): number => sample.match(letters)?.length ?? 0;
  const total = count(/\p{L}/gu);
  const found = PROFILES.find(
    ({ minLetters, shares }) =>
      total >= minLetters &&
      shares.every(([letters, least, most = Infinity]) => {
        const share = count(letters) / total;
        return share >= least && share <= most;
      }),
  );
  if (language === "ja" && (found?.model === "zh" || found?.model === "lzh") && mayBeJapanese(sample)) return undefined;
  return found && found.model !== language && !found.alike?.includes(language) ? found.model : undefined;
}
