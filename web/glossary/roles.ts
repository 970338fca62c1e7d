/** The roles of the Predicate Thesaurus, and the surface cases of arguments. */
import type { Modality } from "../../src/document/document.js";
import type { Meaning, Meanings } from "./meaning.js";

export const ROLES: Meanings = {
  Arg0: ["usually the one who acts or feels", "多くは動作主や経験者"],
  Arg1: ["usually the one that is acted on, or that changes", "多くは動作や変化の対象"],
  Arg2: ["a third party to the event, such as a goal or a receiver", "三つ目の項：着点・相手など"],
  Arg3: ["a further party, such as a starting point", "四つ目の項：起点など"],
  Arg4: ["a further party, such as an end point", "五つ目の項：到達点など"],
  Arg5: ["a further party, which the frame defines", "六つ目の項：内容は語義ごとに決まる"],
  Arg6: ["a further party, which the frame defines", "七つ目の項：内容は語義ごとに決まる"],
  ArgA: ["the one who makes another act", "使役者：動作をさせる人"],
  ArgE: ["the one who gains or suffers by another's act", "受益者・被害者：動作の影響を受ける人"],
  ArgM_ADV: ["an adverb of no other kind", "その他の副詞的な修飾"],
  ArgM_CAU: ["cause", "原因・理由"],
  ArgM_CMP: ["complement, as in “as …”", "補語：「〜として」など"],
  ArgM_CND: ["condition", "条件"],
  ArgM_CRT: ["the standard to judge by", "基準"],
  ArgM_DIR: ["direction", "方向"],
  ArgM_EXT: ["extent: how much", "程度・量"],
  ArgM_LOC: ["place", "場所"],
  ArgM_MDF: ["the noun that the predicate describes", "述語に修飾される名詞"],
  ArgM_MNR: ["manner", "様態"],
  ArgM_MNS: ["means or tool", "手段・道具"],
  ArgM_PRP: ["purpose", "目的"],
  ArgM_PRX: ["part of an idiom with the predicate", "述語と一体で慣用句をなす部分"],
  ArgM_REC: ["partner in a mutual act", "相互的な動作の相手"],
  ArgM_SCP: ["the range in which it holds", "範囲"],
  ArgM_TMP: ["time", "時"],
};

export const CASES: Meanings = {
  が: ["subject, even if the text has は or no particle", "ガ格：主語。「は」や助詞なしで現れることもある"],
  を: ["object, even if the text has は or no particle", "ヲ格：目的語。「は」や助詞なしで現れることもある"],
  に: ["goal, receiver or place, or the doer in a passive", "ニ格：着点・相手・場所や、受身の動作主"],
  と: ["partner, or what is said or thought", "ト格：相手や引用の内容"],
  で: ["place, means or cause", "デ格：場所・手段・原因"],
  から: ["starting point or source", "カラ格：起点・出どころ"],
  へ: ["direction", "ヘ格：方向"],
  まで: ["end point", "マデ格：到達点"],
  より: ["standard of comparison, or starting point", "ヨリ格：比較の基準や起点"],
  までに: ["deadline: “by …”", "期限"],
  によって: ["means or cause, or the doer in a passive", "手段・原因や、受身の動作主"],
  において: ["place, time or field: “in …”", "場所・時・分野"],
  について: ["the matter: “about …”", "話題"],
  に関して: ["the matter: “concerning …”", "話題・関係する事柄"],
  に対して: ["the one at whom it is aimed: “towards …”", "動作や態度が向かう相手"],
  にとって: ["point of view: “for …”", "判断する立場"],
  として: ["capacity: “as …”", "資格・立場"],
  が2: ["outer subject, as 象は in 象は鼻が長い", "外側の主語：「象は鼻が長い」の「象は」"],
  時間: ["a time, whatever its particle", "時を表す句。助詞は問わない"],
};

export const MODALITIES: Record<Modality, Meaning> = {
  obligation: ["it must be done", "義務（しなければならない）"],
  permission: ["it may be done", "許可（してもよい）"],
  prohibition: ["it must not be done", "禁止（してはならない）"],
  wish: ["it is wished for", "願望（したい）"],
  request: ["someone is asked to do it", "依頼（してください、してほしい）"],
  question: ["it is asked about", "疑問（しますか）"],
  guess: ["it is guessed", "推量（だろう、かもしれない）"],
  hearsay: ["it is what others say", "伝聞（するそうだ）"],
};
