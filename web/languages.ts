interface Language {
  label: string;
  /** Its name in itself. */
  ownName?: string;
  /** For `lang`, which chooses the shapes of Han characters. */
  tag: string;
  sample: string;
}

const JAPANESE = "田中さんは去年、京都の家に友人を招いた。";

const LANGUAGES = new Map<string, Language>([
  ["ja", { label: "Japanese", ownName: "日本語", tag: "ja", sample: JAPANESE }],
  ["ja-luw", { label: "Japanese, long units", ownName: "日本語・長単位", tag: "ja", sample: JAPANESE }],
  ["zh", { label: "Chinese", ownName: "中文", tag: "zh-Hans", sample: "研究人员正在尝试一种新的方法。" }],
  ["lzh", { label: "Classical Chinese", ownName: "文言文", tag: "zh-Hant", sample: "學而不思則罔，思而不學則殆。" }],
  ["th", { label: "Thai", ownName: "ไทย", tag: "th", sample: "นักวิจัยทั่วโลกกำลังทดลองวิธีใหม่" }],
  [
    "vi",
    {
      label: "Vietnamese",
      ownName: "Tiếng Việt",
      tag: "vi",
      sample: "Các nhà nghiên cứu đang thử một phương pháp mới.",
    },
  ],
  ["ain", { label: "Ainu", ownName: "aynu itak", tag: "ain", sample: "kotan or ta kamuy ek ruwe ne." }],
]);

/** A model of the user's own goes by its name. */
export function languageOf(model: string): Language {
  return LANGUAGES.get(model) ?? { label: model, tag: "", sample: "" };
}

export function isLanguageTag(value: unknown): value is string {
  return [...LANGUAGES.values()].some(({ tag }) => tag === value);
}

/** By the alphabet, with a user's own models after the ready ones. */
export function byLanguage(one: string, other: string): number {
  const readyFirst = Number(LANGUAGES.has(other)) - Number(LANGUAGES.has(one));
  return readyFirst || languageOf(one).label.localeCompare(languageOf(other).label, "en");
}
