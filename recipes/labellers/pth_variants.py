"""
Model-labelled variants of the Predicate Thesaurus's examples, for what real clauses have and the examples lack:
topics, the agents of passives, and phrases of time, place, means and cause. JSON Lines on stdin and stdout.
"""

import json
import random
import sys
from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Phrase:
    words: tuple[str, ...]
    role: str | None


# `+` joins the words of a compound, and N stands for a number.
TIMES = """
今日 昨日 明日 今朝 今夜 昨夜 今年 去年 昨年 来年 先月 今月 来月 先週 来週 毎日 毎年 毎朝 現在 今 当時 当初 最近 今回
前回 今後 将来 昔 以前 以降 以後 後 直後 前 途中 最後 最初 朝 昼 夜 夕方 深夜 午前 午後 春 夏 秋 冬 週末 休日 翌日
翌年 同年 同日 晩年 戦後 近年 時 とき 際 頃 日 時期 時代 月曜+日 日曜+日 江戸+時代 学生+時代 終了+後 卒業+後 開始+時
戦争+中 期間+中 年+前 年+後 年+間 日+間 年+頃 月+末 N+年 N+年 N+年 N+年 N+月 N+月 N+月 N+日 N+日 N+日 N+時 N+分
N+世紀 N+年度 N+年代 N+歳
"""
PLACES = """
部門 分野 業界 地区 地方 本部 施設 事務+所 劇+中 作品 記事 試験 戦
東京 大阪 京都 北海道 沖縄 横浜 日本 中国 韓国 アメリカ フランス ドイツ イギリス ロンドン パリ ヨーロッパ 海外 国内
全国 各地 現地 地元 世界 地域 都市 町 村 国 島 山 海 川 森 公園 広場 駅 空港 港 学校 大学 教室 図書+館 病院 会社 工場
店 ホテル レストラン 家 自宅 部屋 台所 庭 会場 劇場 神社 寺 現場 路上 ここ そこ 中 上 近く 付近 周辺 場所 市+内 店+内
研究+所 福岡+県 神戸+市 東京+都 中央+区 大会 試合 会議 会見 選挙 番組
"""
MEANS = """
車 電車 バス 船 飛行+機 自転+車 電話 メール 手紙 インターネット ネット パソコン 手 足 指 ナイフ 包丁 ペン 道具 機械
カメラ 現金 カード 英語 日本+語 言葉 方法 手段 技術 力
"""
CAUSES = """
事故 病気 怪我 地震 台風 大雨 火災 戦争 不況 影響 理由 原因 都合 事情 せい おかげ ミス 故障 不足 悪化 増加 改正 これ
"""
NO_ROLES = """
為 まず 一番 大体 大半 多少 大変 すぐ あまり さら 自身 相当 同時 全部
ため 一方 結果 場合 ほか 他 実際 以外 うえ まま 通り 限り 全て すべて 一部 多く 多数 共 基本 本来 事実+上 N+回 N+度
N+人
"""

# Each with its share of the examples, its nouns, and the particles that may follow them.
ADJUNCTS = [
    (0.10, "ArgM_TMP", TIMES, ["", "", "", "", "に", "に", "に", "に", "は", "は", "は", "から", "まで"]),
    (0.05, "ArgM_LOC", PLACES, ["で"]),
    (0.015, "ArgM_MNS", MEANS, ["で"]),
    (0.015, "ArgM_CAU", CAUSES, ["で"]),
    (0.03, None, NO_ROLES, ["", "", "", "", "は"]),
]


def marked(phrases: list[Phrase], particle: str) -> Phrase | None:
    return next((each for each in phrases if each.role and each.words[1:] and each.words[-1] == particle), None)


def with_particle(phrase: Phrase, particle: str) -> Phrase:
    return replace(phrase, words=(*phrase.words[:-1], particle))


def topicalised(phrases: list[Phrase]) -> list[Phrase] | None:
    """The subject, or less often the object, comes first with は. The other may be left out."""
    subject, object_ = marked(phrases, "が"), marked(phrases, "を")
    topic = subject if subject and (not object_ or random.random() < 0.7) else object_
    if not topic or (not subject and random.random() < 0.6):
        return None
    dropped = (topic, subject, object_) if random.random() < 0.35 else (topic,)
    return [with_particle(topic, "は"), *(each for each in phrases if each not in dropped)]


def passivised(phrases: list[Phrase]) -> list[Phrase] | None:
    """The agent takes に, unless another phrase has it. The patient keeps を, as it does in a reduced clause."""
    agent, goal = marked(phrases, "が"), marked(phrases, "に")
    if not marked(phrases, "を") or not (agent or goal):
        return None
    others = [each for each in phrases if each != agent]
    return [*others, with_particle(agent, "に")] if agent and not goal else others


def adjunct() -> Phrase:
    _, role, nouns, particles = random.choices(ADJUNCTS, [share for share, *_ in ADJUNCTS])[0]
    number = str(random.choice([random.randint(1, 31), random.randint(1600, 2030)]))
    words = random.choice(nouns.split()).replace("N", number).split("+")
    return Phrase(tuple(filter(None, [*words, random.choice(particles)])), role)


def write(record: dict, phrases: list[Phrase], after: list[str]) -> None:
    words: list[str] = []
    args = []
    for phrase in phrases:
        if phrase.role:
            args.append(
                {"argrole": phrase.role, "word_start": len(words), "word_end": len(words) + len(phrase.words) - 1}
            )
        words += phrase.words
    own = record["predicate"]["surface"].split(" ")
    predicate = {
        "word_start": len(words),
        "word_end": len(words) + len(own) - 1,
        "frameID": record["predicate"]["frameID"],
    }
    sentence = " ".join(words + own + after)
    print(json.dumps({"sentence": sentence, "predicate": predicate, "args": args}, ensure_ascii=False))


def main() -> None:
    random.seed(1)
    for record in map(json.loads, filter(str.strip, sys.stdin)):
        args = sorted(record["args"], key=lambda arg: arg["word_start"])
        phrases = [Phrase(tuple(arg["surface"].split(" ")), arg["argrole"]) for arg in args]
        if not phrases or args[-1]["word_end"] > record["predicate"]["word_start"]:
            continue
        draw = random.random()
        changed = topicalised(phrases) if draw < 0.22 else passivised(phrases) if draw < 0.38 else None
        after = ["れる"] if changed and draw >= 0.22 else []
        if random.random() < sum(share for share, *_ in ADJUNCTS):
            changed = [each for each in changed or phrases if random.random() < 0.85]
            changed.insert(random.randint(0, min(2, len(changed))), adjunct())
        if changed:
            write(record, changed, after)


if __name__ == "__main__":
    main()
