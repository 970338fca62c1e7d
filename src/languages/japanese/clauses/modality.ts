/** Whether a predicate is a duty, a wish, a guess and so on, from the words that follow its stem. */
import type { Modality } from "../../../document/document.js";
import type { Chunk } from "./chunks.js";
import { MODAL_FORMS, type ModalForm, PERIPHRASIS, STOP } from "./modal-forms.js";
import { forbids } from "./negation.js";
import type { Tree } from "./tree.js";

const FORMS = RegExp(MODAL_FORMS.map(([, wording]) => `(${wording})`).join("|"), "g");
/** The end of a head that is itself a modal form, or that a long word has taken in: ご記入ください, 解除できる. */
const MODAL_HEAD = /^(?:よう|はず|みたい)$|(?:(?:くだ|下)さ|(?:いただ|頂)[きけ]|(?<=.)(?:でき|出来)|願い).*$/;
const IMPERATIVE_END = RegExp(`^(?:よ|や|と|って)?${STOP}|^(?:と|って)$`);
const QUESTION_WORD = /^(?:なぜ|何故|どう|どんな|どこ|どれ|どちら|どの|何|なに|いつ|誰|だれ|いかが|いくら)$/;
/** Nobody can be asked to do these. */
const HAPPENS = /^(?:なる|ある|降る|晴れる|治る|終わる|続く|増える|減る|当たる)$/;
/** Before ものとする these say how things stand, and bind nobody to act. */
const STATES =
  /^(?:な[るい]|ある|いる|よる|有する|属する|含む|及ぶ|みなす|読み替える|生[じず]る?|失う)$|^(?:適用|準用|終了|消滅|帰属|存続|成立|発生|優先|失効|更新|延長)/;
/** The parties, references and connectives of statutes, contracts and terms of use. */
const LEGAL_WORDS = RegExp(
  [
    "(?:^|[、，,はにがの]|及び|又は)[甲乙丙][はがのにをと及又、，,]",
    "[本当](?:契約|規約|約款|規則|規程|サービス)|当社|当該|契約|規定|定め|[委役]員|法律|法令|[政省]令|条例",
    "[前本次同各][条項号]|第[0-9０-９一二三四五六七八九十百]+[条項号]",
    "又は|若しくは|及び|並びに|ただし、|に[対関]し、|(?:とき|場合)(?:に|において)?は、|ものと[すし]",
    "(?:者|[会社職業]員|団体|政府|都道府県|市町村|[大総]臣|長官|知事|[町村会]長|裁判所|委員会|機構|法人|組合|[売買貸借]主|[貸借証理算]人)[はも]",
    "請求|解除|解約|譲渡|委託|許可|承諾|同意|取り消|命[じず]|権利",
  ].join("|"),
);
/** A verb's stem that joins it to the next verb: 作成し、 and 通知するとともに. */
const JOINS = /^(?:し|さ?せ)?[、，,]|^(?:する)?(?:とともに|ほか)/;
/** In that form these work as particles: 規定に基づき、. */
const PARTICLE_VERBS =
  /^(?:基づき|応じ|従い|したがい|関し|対し|際し|除き|限り|より|つき|当たり|あたり|通じ|伴い|わたり|かんがみ|鑑み|のっとり|代わり|先立ち|あり)$/;

/** Where forms are stacked the outermost counts: 行ってもいいですか is a question. */
export function modalityOf(tree: Tree, chunks: Chunk[], index: number): Modality | undefined {
  const chunk = chunks[index];
  const { head, last } = chunk;
  const stem = tree.words[head].form;
  const written = wordingOf(tree, chunks, index);
  let form: ModalForm | undefined = formOfHead(tree, head) ?? commandOf(tree, chunk, written);
  FORMS.lastIndex = MODAL_HEAD.exec(stem)?.index ?? stem.length;
  for (let match = FORMS.exec(written); match; match = FORMS.exec(written)) {
    const found = MODAL_FORMS[match.findIndex((group, at) => at > 0 && group !== undefined) - 1][0];
    if (found !== "skip") form = inContext(tree, chunk, found, match);
  }
  if (form === undefined && JOINS.test(tree.text(head + 1, last))) return sharedModality(tree, chunks, index);
  return form === "none" ? undefined : (form as Modality | undefined);
}

/** The chunk from its head on, with any periphrasis, and with a stop if the sentence or the utterance ends there. */
function wordingOf(tree: Tree, chunks: Chunk[], index: number): string {
  let { last } = chunks[index];
  for (let next = index + 1; next < chunks.length && !chunks[next - 1].marked; ) {
    let length = PERIPHRASIS.exec(tree.text(last + 1, last + 5))?.[0].length ?? 0;
    if (length === 0) break;
    for (; length > 0 && next < chunks.length; next++) {
      length -= tree.text(last + 1, chunks[next].last).length;
      last = chunks[next].last;
    }
  }
  const after = tree.words.at(last + 1);
  const ends = !after || after.upos === "SYM" || /^(?:笑|[wｗ]+)$/.test(after.form);
  return tree.text(chunks[index].head, last) + (ends ? "。" : "");
}

/** After a noun, the predicate that is found may be the modal form itself: 水が欲しい, 犯人に違いない. */
function formOfHead(tree: Tree, head: number): Modality | undefined {
  if (/(?:欲|^ほ)しい$/.test(tree.lemma(head))) return "wish";
  return /に(?:違|ちが)い(?:ない|あり)/.test(tree.text(Math.max(0, head - 2), head)) ? "guess" : undefined;
}

/** 行け, 行きなさい and 行くな. */
function commandOf(tree: Tree, { head, last }: Chunk, written: string): Modality | undefined {
  if (tree.words[head].upos !== "VERB") return undefined;
  for (let index = head; index <= last; index++) {
    if (forbids(tree, head, index)) return "prohibition";
    const { inflection, form } = tree.words[index];
    if (inflection !== "命令形" || /^(?:ま[せし]|いらっしゃい)$/.test(form)) continue;
    if (IMPERATIVE_END.test(written.slice(tree.text(head, index).length))) return "request";
  }
  return undefined;
}

/** What a form means after this head, in this sentence. */
function inContext(tree: Tree, chunk: Chunk, form: ModalForm, { 0: wording, index }: RegExpExecArray): ModalForm {
  const { head, first, relation } = chunk;
  const { upos, form: stem } = tree.words[head];
  const lemma = tree.lemma(head);
  const followsStem = index === stem.length;
  if (form === "able" || form === "unable") {
    if (!LEGAL_WORDS.test(tree.text(0, tree.words.length - 1))) return "none";
    return form === "able" ? "permission" : "prohibition";
  }
  if (form === "shall" || form === "shall-not") {
    const acts = upos !== "ADJ" && !STATES.test(lemma) && !/^(?:さ|ら)?れ/.test(chunk.ending);
    // 責任を負わないものとする frees a party.
    if (!acts || (form === "shall-not" && /^(?:負|保証|要|妨げ)/.test(lemma))) return "none";
    return form === "shall" ? "obligation" : "prohibition";
  }
  if (wording === "そう" && followsStem) {
    if (upos === "ADJ") return stem === lemma && stem.endsWith("い") ? "hearsay" : "guess";
    if (upos === "VERB") return stem === lemma ? "hearsay" : "guess";
  }
  // 基本となるべき事項 is what will be the basis.
  if (wording === "べき" && relation === "acl" && STATES.test(lemma)) return "none";
  // 春らしい色 is a colour that suits spring.
  if (wording.startsWith("らし") && followsStem && upos === "NOUN" && relation === "acl") return "none";
  // 普通でもいい says what will do.
  if (form === "permission" && followsStem && upos !== "VERB" && wording.startsWith("で")) return "none";
  if (form === "request" && /^[てで](?:ほ|欲)/.test(wording) && followsStem && HAPPENS.test(lemma)) return "wish";
  if (form === "question" && stem === "そう" && !/[？?]/.test(wording)) return "none";
  if (form === "guess" && /^(?:でしょ|だろ)/.test(wording) && asksWhat(tree, first, head)) return "question";
  return form;
}

/** Whether a word such as なぜ stands before, with no も or か to make "any" or "some" of it. */
function asksWhat(tree: Tree, first: number, head: number): boolean {
  for (let index = head; index >= Math.max(0, first - 8); index--) {
    if (
      QUESTION_WORD.test(tree.words[index].form) &&
      !/^(?:[にでと]?も|か|しても)/.test(tree.text(index + 1, index + 3))
    )
      return true;
  }
  return false;
}

/** In 作成し、提出しなければならない both verbs are duties, unless the second has a subject or a condition of its own. */
function sharedModality(tree: Tree, chunks: Chunk[], index: number): Modality | undefined {
  const { head, parent } = chunks[index];
  const { upos, form } = tree.words[head];
  if (parent <= index || upos !== "VERB" || PARTICLE_VERBS.test(form)) return undefined;
  const standsBetween = (each: Chunk): boolean =>
    each.parent === parent && (each.relation.startsWith("nsubj") || /^(?:とき|場合)$/.test(tree.lemma(each.head)));
  if (chunks.slice(index + 1, parent).some(standsBetween)) return undefined;
  const modality = modalityOf(tree, chunks, parent);
  return modality === "obligation" || modality === "permission" || modality === "prohibition" ? modality : undefined;
}
