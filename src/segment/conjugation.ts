/** The regular conjugations of modern Japanese, under UniDic's names, for words that no lexicon lists. */
import { toKatakana } from "../script/kana.js";

export interface ConjugatedForm {
  form: string;
  inflection: string;
  /** In katakana. */
  reading?: string;
}

/** The ending of the dictionary form, and what replaces it in each conjugated form. */
interface Paradigm {
  base: string;
  endings: [ending: string, inflection: string][];
}

/** `endings` alternates between an ending, with `-` for the empty one, and the name of its form. */
function paradigm(base: string, endings: string): Paradigm {
  const pairs = [...`${base} 終止形-一般 ${base} 連体形-一般 ${endings}`.matchAll(/(\S+) (\S+)/g)];
  return { base, endings: pairs.map(([, ending, inflection]) => [ending.replace("-", ""), inflection]) };
}

function godan([a, i, u, e, o]: string, more: string): Paradigm {
  const fused = u === "う" ? "" : `${i}ゃ 仮定形-融合`;
  const regular = `${a} 未然形-一般 ${i} 連用形-一般 ${e} 仮定形-一般 ${e} 命令形 ${o}う 意志推量形 ${o} 意志推量形`;
  return paradigm(u, `${regular} ${more} ${fused}`.replace(/ +/g, " "));
}

const GODAN: Record<string, Paradigm> = {
  "五段-カ行": godan("かきくけこ", "い 連用形-イ音便"),
  "五段-ガ行": godan("がぎぐげご", "い 連用形-イ音便"),
  "五段-サ行": godan("さしすせそ", ""),
  "五段-タ行": godan("たちつてと", "っ 連用形-促音便"),
  "五段-ナ行": godan("なにぬねの", "ん 連用形-撥音便"),
  "五段-バ行": godan("ばびぶべぼ", "ん 連用形-撥音便"),
  "五段-マ行": godan("まみむめも", "ん 連用形-撥音便"),
  "五段-ラ行": godan("らりるれろ", "っ 連用形-促音便 ん 未然形-撥音便"),
  "五段-ワア行": godan("わいうえお", "っ 連用形-促音便"),
};
const IKU = godan("かきくけこ", "っ 連用形-促音便");
const ICHIDAN = paradigm(
  "る",
  "- 連用形-一般 - 未然形-一般 れ 仮定形-一般 ろ 命令形 よ 命令形 よう 意志推量形 りゃ 仮定形-融合 ん 終止形-撥音便",
);
const SURU = paradigm(
  "する",
  "し 連用形-一般 し 未然形-一般 さ 未然形-サ せ 未然形-セ すれ 仮定形-一般 しろ 命令形 せよ 命令形 しよう 意志推量形",
);
const ZURU = paradigm(
  "ずる",
  "じ 連用形-一般 じ 未然形-一般 ぜ 未然形-セ ずれ 仮定形-一般 じろ 命令形 ぜよ 命令形 じよう 意志推量形",
);
const KURU = paradigm("くる", "き 連用形-一般 こ 未然形-一般 くれ 仮定形-一般 こい 命令形 こよう 意志推量形");
const KURU_IN_KANJI = paradigm("来る", "来 連用形-一般 来 未然形-一般 来れ 仮定形-一般 来い 命令形 来よう 意志推量形");
const ADJECTIVE = paradigm(
  "い",
  "く 連用形-一般 かっ 連用形-促音便 けれ 仮定形-一般 かろう 意志推量形 けりゃ 仮定形-融合 きゃ 仮定形-融合 - 語幹-一般",
);

const TYPE = /(?:^|-)(五段-(?:ワア|.)行|[上下]一段-.行|[カサ]行変格|形容詞)$/;

/** The modern conjugation type at the end of a tag: 動詞-一般-五段-ラ行 and 五段-ラ行 both give 五段-ラ行. */
export function conjugationTypeOf(xpos: string): string | undefined {
  return TYPE.exec(xpos)?.[1];
}

function paradigmsOf(type: string): Paradigm[] {
  if (type === "五段-カ行") return [GODAN[type], IKU];
  if (type === "サ行変格") return [SURU, ZURU];
  if (type === "カ行変格") return [KURU, KURU_IN_KANJI];
  if (type === "形容詞") return [ADJECTIVE];
  if (/^[上下]一段-.行$/.test(type)) return [ICHIDAN];
  return Object.hasOwn(GODAN, type) ? [GODAN[type]] : [];
}

/**
 * Every form of `lemma`, the dictionary form first. A spelling that serves as two forms is listed twice.
 * The list is empty if the type is unknown or a word of that type cannot end as `lemma` does.
 */
export function conjugate(lemma: string, type: string, reading?: string): ConjugatedForm[] {
  const fitting = paradigmsOf(type).find(({ base }) => lemma.endsWith(base));
  if (!fitting) return [];
  const written = type === "五段-カ行" && /[行逝往]く$|^(?:.*[てで])?いく$/.test(lemma) ? IKU : fitting;
  const spoken = written === KURU_IN_KANJI ? KURU : written;
  const stem = lemma.slice(0, -written.base.length);
  const spokenStem = reading && toKatakana(reading).slice(0, -spoken.base.length);
  const forms = written.endings.map(([ending, inflection], index): ConjugatedForm => {
    const form = stem + ending;
    if (spokenStem === undefined) return { form, inflection };
    return { form, inflection, reading: spokenStem + toKatakana(spoken.endings[index][0]) };
  });
  return forms.filter(({ form }) => form);
}

/** The dictionary forms of `type` that have `form` among their forms, those with the longest ending only. */
export function deconjugate(form: string, type: string): { lemma: string; inflection: string }[] {
  const fitting = paradigmsOf(type).flatMap(({ base, endings }) =>
    endings
      .filter(([ending]) => form.endsWith(ending) && (form !== ending || base.length > 1))
      .map(([ending, inflection]) => ({
        ending,
        inflection,
        lemma: form.slice(0, form.length - ending.length) + base,
      })),
  );
  const longest = Math.max(...fitting.map(({ ending }) => ending.length));
  return fitting
    .filter(({ ending }) => ending.length === longest)
    .map(({ lemma, inflection }) => ({ lemma, inflection }));
}
