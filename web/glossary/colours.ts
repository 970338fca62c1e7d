/** What the colours and lines of a picture mean, by the class that gives each its looks. */
import type { Meanings } from "./meaning.js";

export const COLOURS = {
  doubtful: [
    "orange or dashed: the model is less than 70% sure of it, so check it",
    "オレンジ色・破線：モデルの確信度が70%未満。要確認",
  ],
  compound: ["teal: a noun of several words", "青緑：複数の語からなる名詞"],
  entity: ["purple: a name, date, amount or contact", "紫：固有表現（名前・日付・数量・連絡先など）"],
  predicate: [
    "green: a predicate, with the name of its sense. Its arguments share its row",
    "緑：述語とその語義。同じ行にその項が並ぶ",
  ],
  argument: [
    "blue: who or what takes part, with its role. A line marks its head",
    "青：述語の項とその役割。下線は中心の語",
  ],
  bunsetsu: [
    "a frame: a content word with its particles. Its arrow points to the bunsetsu that it modifies",
    "枠：文節。矢印は係り先の文節を指す",
  ],
  arc: ["an arrow runs from a head to the word that depends on it", "矢印：係り先の語から、それに係る語へ向かう"],
  matched: ["yellow: found by the search", "黄：検索に一致した部分"],
} as const satisfies Meanings;

export type Colour = keyof typeof COLOURS;
