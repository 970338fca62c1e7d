interface Language {
  label: string;
  /** For `lang`, which chooses the shapes of Han characters. */
  tag: string;
  sample: string;
}

const JAPANESE = "世界中の研究者が新しい方法を試している。";

const LANGUAGES = new Map<string, Language>([
  ["ja", { label: "Japanese", tag: "ja", sample: JAPANESE }],
  ["ja-luw", { label: "Japanese, long units", tag: "ja", sample: JAPANESE }],
  ["zh", { label: "Chinese", tag: "zh-Hans", sample: "研究人员正在尝试一种新的方法。" }],
  ["lzh", { label: "Classical Chinese", tag: "zh-Hant", sample: "學而不思則罔，思而不學則殆。" }],
  ["th", { label: "Thai", tag: "th", sample: "นักวิจัยทั่วโลกกำลังทดลองวิธีใหม่" }],
  ["vi", { label: "Vietnamese", tag: "vi", sample: "Các nhà nghiên cứu đang thử một phương pháp mới." }],
  ["ain", { label: "Ainu", tag: "ain", sample: "kotan or ta kamuy ek ruwe ne." }],
]);

/** A model of the user's own goes by its name. */
export function languageOf(model: string): Language {
  return LANGUAGES.get(model) ?? { label: model, tag: "", sample: "" };
}
