import type { Modality } from "./modality.js";

export type { Modality };

/** A stretch of `Document.text`, in UTF-16 units; `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

/** A text, untouched, and what was found in it. Plain data that survives `JSON.stringify`. */
export interface Document {
  text: string;
  /** Set if `text` is a page, of which only the prose was parsed. */
  markup?: "html";
  sentences: Sentence[];
}

export interface Sentence extends Span {
  words: Word[];
  /** In a page: its text as a reader sees it, without the markup that its span holds. */
  prose?: string;
  multiwords?: Multiword[];
  /** CoNLL-U comment lines as written, with their `#`. */
  comments?: string[];
  emptyNodes?: EmptyNode[];
  phrase?: Phrase;
  bunsetsu?: Bunsetsu[];
  compounds?: Compound[];
  entities?: Entity[];
  predicates?: Predicate[];
}

/** A column that is unknown, or `_` in CoNLL-U, is absent; `feats` is then empty. */
export interface Word extends Span {
  /** Counts from 1 in each sentence. */
  id: number;
  form: string;
  /** The dictionary form, spelled as the text spells it: 見た gives 見る. */
  lemma?: string;
  /** One spelling for all variants and widths of the word: する gives 為る, and 銀行 in Chinese 银行. */
  norm?: string;
  /** In katakana, as spelled and not as pronounced: トウキョウ, and ハ for the particle. In Chinese, pinyin: yín háng. */
  reading?: string;
  /** The conjugated form, as UniDic names it, such as 連用形-一般. */
  inflection?: string;
  upos?: string;
  xpos?: string;
  feats: Record<string, string>;
  /** The id of the head word, or 0 for the root. */
  head?: number;
  deprel?: string;
  /** The model's probability for the least certain of its decisions about this word. */
  confidence?: number;
  /** The DEPS column as written. */
  deps?: string;
  /** The MISC column as written. A parser sets none; `toConllu` adds the spacing to what a program sets. */
  misc?: string;
}

/** A token written as one string that holds words `first` to `last` (ids). Those words share its span. */
export interface Multiword {
  first: number;
  last: number;
  form: string;
  feats?: Record<string, string>;
  misc?: string;
}

/** A node of the enhanced graph with no text, such as `8.1`. */
export interface EmptyNode extends Pick<Word, "form" | "lemma" | "upos" | "xpos" | "feats" | "deps" | "misc"> {
  id: string;
}

/** A phrase, or, with no children, a word under its part-of-speech label. */
export interface Phrase extends Span {
  label: string;
  children: Phrase[];
}

/** An item of a layer of labelled spans. */
export interface LabelledSpan extends Span {
  label: string;
}

/** A name, date or amount. Its label is OntoNotes', such as PERSON. */
export interface Entity extends LabelledSpan {
  /** A date or time in ISO 8601, or an amount as a number. Absent where the text does not fix one. */
  value?: string | number;
}

/** A noun of several words, such as ポイント還元率. */
export interface Compound extends Span {
  /** The normal forms of its words, joined. */
  norm: string;
  /** Their readings, joined. Absent if a word has none. */
  reading?: string;
}

export interface Bunsetsu extends Span {
  /** The index in `Sentence.bunsetsu` of the head, or -1 for the root, as CaboCha counts. */
  head: number;
}

export interface Predicate extends Span {
  frame: string;
  frameName?: string;
  /** Its own auxiliaries deny it. */
  negated?: boolean;
  /** It is what a denied predicate says or thinks, as 良い is in 良いとは言えない. */
  underNegation?: boolean;
  /** Absent from a plain statement. */
  modality?: Modality;
  args: Argument[];
  confidence?: number;
}

export interface Argument extends Span {
  role: string;
  /** The role in words, as its frame names it. */
  name?: string;
  /** The surface case for the predicate as written. A topic is が or を. */
  case?: string;
  /** The head of the phrase: a word, or a whole compound. */
  head?: Span;
}
