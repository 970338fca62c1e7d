/** The broad class of a noun, which tells a place from a means, and an agent from a goal. */
import { memoize } from "../../../memory/memoize.js";
import { dot, type Meanings } from "./likeness.js";

export type NounClass = keyof typeof SEEDS;

const SEEDS = {
  agent:
    "人 彼 彼女 私 僕 あなた 誰 みんな 自分 者 氏 さん たち 父 母 兄 子供 友人 先生 生徒 上司 社長 店員 客 医者 選手 男 女性 " +
    "住民 犯人 大統領 作家 スタッフ ユーザー 警察 政府 軍 企業 委員会 党 チーム 敵 犬 猫 蚊",
  place:
    "東京 日本 アメリカ 海外 国内 各地 世界 地域 市 県 町 島 山 海 川 公園 駅 空港 学校 教室 病院 会社 工場 店 ホテル 家 部屋 " +
    "台所 会場 神社 道路 ここ そこ 中 上 下 近く 付近 場所 内 所 館 分野 業界 大会 試合 会議 会見 選挙 番組 記事 国会 地裁",
  time: "今日 昨日 今年 来月 週末 現在 最近 今後 昔 後 朝 夜 午後 夏 時 頃 日 月 年 年度 世紀 時代 時間 分 期間 最後",
  cause:
    "事故 病気 風邪 怪我 地震 台風 雨 火災 戦争 不況 影響 理由 原因 都合 せい おかげ ミス 故障 不足 悪化 増加 疑い 容疑",
  thing:
    "車 電車 電話 メール ネット パソコン 手 ナイフ 鍋 機械 カメラ 現金 円 英語 言葉 方法 技術 力 水 油 火 紙 本 料理 酒 服 " +
    "これ もの こと 形 問題 情報 仕事 計画 法律 データ 曲 名前 速度",
};

/** A noun is of the class of the seed that is most like it. */
export function nounClassifier(meanings: Meanings): (noun: string) => NounClass {
  let seeds: [NounClass, Float32Array][] | undefined;
  return memoize((noun) => {
    seeds ??= Object.entries(SEEDS).flatMap(([name, words]) =>
      words.split(" ").map((word): [NounClass, Float32Array] => [name as NounClass, meanings.ofWord(word)]),
    );
    const vector = meanings.ofWord(noun);
    let found: NounClass = "thing";
    let best = 0;
    for (const [name, seed] of seeds) {
      const likeness = dot(vector, seed);
      if (likeness > best) [found, best] = [name, likeness];
    }
    return found;
  });
}

/** The class that a word's tag gives, if any. */
export function taggedClass(xpos = ""): NounClass | undefined {
  if (!xpos.includes("固有名詞")) return undefined;
  return xpos.includes("地名") ? "place" : "agent";
}
