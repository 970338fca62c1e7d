import { patternFinder } from "../../../layers/entities/patterns.js";
import type { EntityRules } from "../../../rules/entity-rules.js";
import { japaneseEntityPatterns } from "./patterns.js";
import { relativeDates } from "./relative-dates.js";
import { japaneseValue } from "./values.js";

/** Between a word and the number that it announces. */
const LINK = "(?:番号)?[はが]?[ :、)\\]】]{0,3}";
const announcing = (words: string): RegExp => new RegExp(`(?:${words})${LINK}$`);
const POSTCODE = "\\d{3}-\\d{4}(?![\\d円]|-\\d)";
const OTHER_NUMBER = "番号(?<!(?:電話|郵便|携帯)番号)|型番|品番|口座|コード|ID|No\\.?|ISBN";
const COUNTER =
  "[個本枚杯丁切片束株玉袋缶合量点件回倍秒拍]|馬身|カップ|ページ|インチ|サイズ|スケール|チップ|(?:キロ|センチ|ミリ|グラム|リットル)";

export const japaneseEntityRules: EntityRules = {
  matches: japaneseEntityPatterns,
  relativeDates,
  value: japaneseValue,
  figures: {
    date: {
      before: /(?:日|日[時付程]|期[限間]|締め?切り?|納期|[今来昨去]年の?)[はが]?[ :、]{0,2}$/,
      after:
        /^ ?(?:\([月火水木金土日祝]|[月火水木金土日]曜|まで|から|より|以降|付|[にはの](?![減増縮])|[~〜]|午[前後]|\d\d?時|発売|開催|更新|公開|締)/,
    },
    share: {
      before:
        /(?:約|およそ|ほぼ|わずか|(?:[体量長幅径さ積額数率価]|人口|以前|従来|通常|残り)の|うち|(?:確率|割合)[はが]?) ?$/,
      after:
        /^(?:以[上下]|未満|程度|ほど|[くぐ]らい|近く|ずつ|[強弱]|しか|を(?:占|超|[上下]回|負担)|の(?:量|サイズ|確率|割合|大きさ|値段|価格|賛成|人)|(?:に|まで)(?:減|縮|短縮|削減|抑|低下|圧縮|すぎ|過ぎ|満た|とどま|相当|[あ当]た))/,
    },
    other: {
      before: announcing("[大小](?:さじ|匙)|カップ|評価|スコア|得点|点数|比率?|縮尺|倍率|血圧|ページ|進捗|その|第"),
      after: new RegExp(`^ ?(?:${COUNTER})(?![日社店番格])`),
    },
  },
  contacts: {
    phone: /^0(?:[1-9]\d{8}|[25-9]0\d{8})$/,
    unmarkedPhone: /^0(?:[5789]0\d{8}|120|570)/,
    phoneCue: {
      before: announcing("電話|携帯|ファックス|ファクス|ダイヤル|連絡先|直通|TEL|FAX"),
      after: /^(?:まで|[にへ])お?電話/,
    },
    otherCue: { before: announcing(OTHER_NUMBER) },
    matches: patternFinder("\\d", [
      ["POSTCODE", `(?<=(?:[〒〶]|郵便番号)${LINK})\\d{3}[- ]?\\d{4}(?!\\d|-\\d)`],
      // With no sign it might be a range, unless an address is near or its second part starts with a zero.
      [
        "POSTCODE",
        `(?<![\\w.-]|(?:${OTHER_NUMBER})${LINK})(?:(?<=(?:住所|所在地|[宛り付け]先)${LINK})|(?=\\d{3}-(?:0|\\d{4} ?[㐀-鿿ぁ-ゖ]{1,4}[都道府県市区])))${POSTCODE}`,
      ],
      ["PHONE", "(?<![\\d第])11[089](?=番(?![目地号線組台元]))"],
    ]),
  },
};
