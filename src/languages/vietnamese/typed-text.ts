/** Rewrites edited Vietnamese as people type it in messages, and keeps its labels. */
import type { Document, Sentence, Word } from "../../document/document.js";
import { choose } from "../choose.js";
import { respelt, spellingsOf } from "../respelling.js";
import { type Variation, varied } from "../variations.js";
import { lowerCase } from "../varied-text.js";
import { withoutDiacritics } from "./syllables.js";

/** The short and the spoken spellings of common words. Each list starts with the standard one. */
const SHORT_FORMS = new Map(
  `không,ko,k,hông,hok,kg;được,đc,dc;gì,j;rồi,r,rùi;với,vs;biết,bít,bik;vậy,v,z;mình,mk,mik;người,ng;nhưng,nhg;
  cũng,cx;trong,trg;quá,wá;thôi,thui;luôn,lun;muốn,mún;yêu,iu;thích,thik;phải,pải;nhiều,nhìu;chưa,chx;giờ,h;trước,trc;
  em,e;anh,a;chị,c;bạn,b;chồng,ck;vợ,vk;hôm nay,hnay;hôm qua,hqua;bây giờ,bh;bao nhiêu,bn;thế nào,tn;như thế nào,ntn;
  bình thường,bt,bth;điện thoại,đt;sinh viên,sv;học sinh,hs;công ty,cty;sản phẩm,sp;tin nhắn,tn;nói chuyện,nc`
    .split(/;\s*/)
    .map((list) => list.split(","))
    .map(([standard, ...short]) => [standard, short]),
);
/** The personal pronouns that are not also nouns of kinship, which the treebank tags as nouns. */
const SINGULAR = "tôi,tao,tớ,tui,mình,mày,nó,hắn,ổng,bả".split(",");
const PLURAL = "chúng tôi,chúng ta,họ,chúng mình,chúng mày,chúng nó,tụi mình,tụi nó,bọn mình,bọn tao".split(",");
const FINAL_PARTICLES = "à,ạ,á,chứ,cơ,đấy,đâu,hả,hen,mà,nè,nha,nhá,nhé,nhen,nhỉ,nghen,thôi".split(",");
const PARTICLE_SHARE = 0.06;

const shortForms: Variation = (_, spellings, random) => {
  for (const spelling of spellings) {
    const short = SHORT_FORMS.get(spelling.form.toLowerCase());
    if (short && random() < 0.7) spelling.form = choose(short, random);
  }
};

const otherPronouns: Variation = (words, spellings, random) => {
  for (const [index, { form, upos }] of words.entries()) {
    const pronouns = upos === "PRON" && [SINGULAR, PLURAL].find((list) => list.includes(form.toLowerCase()));
    if (!pronouns) continue;
    const other = choose(pronouns, random);
    spellings[index].form = form === form.toLowerCase() ? other : other[0].toUpperCase() + other.slice(1);
  }
};

const someWithoutDiacritics: Variation = (_, spellings, random) => {
  for (const spelling of spellings) if (random() < 0.4) spelling.form = withoutDiacritics(spelling.form);
};

const VARIATIONS: [number, Variation][] = [
  [0.3, otherPronouns],
  [0.08, shortForms],
  [0.08, lowerCase],
  [0.02, someWithoutDiacritics],
];

/** Puts a particle before the final mark of a sentence whose last word belongs to the main clause. */
function withParticle(sentence: Sentence, form: string): Document | undefined {
  const { words } = sentence;
  const mark = words[words.length - 1];
  const root = words.find(({ head }) => head === 0);
  const isClause = ({ deprel = "" }: Word): boolean => /^(conj|parataxis|ccomp)/.test(deprel);
  if (!root || root === mark || !/^[.!?]$/.test(mark.form) || words.slice(root.id).some(isClause)) return undefined;
  const particle = { ...mark, form, lemma: form, upos: "PART", xpos: "Prt", head: root.id, deprel: "discourse" };
  const longer = [...words.slice(0, -1), particle, { ...mark, id: mark.id + 1 }];
  return respelt({ ...sentence, words: longer }, spellingsOf(words).toSpliced(-1, 0, { form, spaceBefore: true }));
}

export function chatText(documents: AsyncIterable<Document>, random: () => number): AsyncGenerator<Document> {
  async function* withParticles(): AsyncGenerator<Document> {
    for await (const { text, sentences } of documents) {
      for (const sentence of sentences) {
        const chosen = sentence.words.length > 0 && random() < PARTICLE_SHARE;
        yield (chosen && withParticle(sentence, choose(FINAL_PARTICLES, random))) || { text, sentences: [sentence] };
      }
    }
  }
  return varied(withParticles(), random, { variations: VARIATIONS });
}

export function textWithoutDiacritics(
  documents: AsyncIterable<Document>,
  random: () => number,
): AsyncGenerator<Document> {
  const strip: Variation = (_, spellings) => {
    for (const spelling of spellings) spelling.form = withoutDiacritics(spelling.form);
  };
  return varied(documents, random, { variations: [[1, strip]] });
}
