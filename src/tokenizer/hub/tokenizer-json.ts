import { KugiriError } from "../../document/errors.js";

/** A normaliser, pre-tokenizer, post-processor or decoder. */
export interface Stage {
  type: string;
  pretokenizers?: Stage[];
  normalizers?: Stage[];
  [setting: string]: unknown;
}

export interface AddedToken {
  id: number;
  content: string;
  special: boolean;
  single_word: boolean;
  lstrip: boolean;
  rstrip: boolean;
  normalized: boolean;
}

/** Older files have no `type`: a list as `vocab` means Unigram, `merges` BPE, and a word limit WordPiece. */
export interface ModelJson {
  type?: string;
  vocab: Record<string, number> | [string, number][];
  merges?: (string | [string, string])[];
  unk_token?: string | null;
  unk_id?: number | null;
  continuing_subword_prefix?: string | null;
  [setting: string]: unknown;
}

/** Hugging Face's tokenizer.json. */
export interface TokenizerJson {
  added_tokens?: AddedToken[];
  normalizer?: Stage | null;
  pre_tokenizer?: Stage | null;
  post_processor?: Stage | null;
  decoder?: Stage | null;
  model: ModelJson;
  [setting: string]: unknown;
}

/** A tokenizer as plain data: tokenizer.json and tokenizer_config.json. */
export interface TokenizerFiles {
  tokenizer: TokenizerJson;
  tokenizerConfig: Record<string, unknown>;
}

/** The model's own vocabulary, without the added tokens. */
export function vocabularyOf({ vocab }: ModelJson): Map<string, number> {
  return new Map(Array.isArray(vocab) ? vocab.map(([token], id) => [token, id]) : Object.entries(vocab));
}

/** The merges as pairs; older files join each pair with a space. */
export function mergesOf({ merges = [] }: ModelJson): [string, string][] {
  return merges.map((merge) => (typeof merge === "string" ? (merge.split(" ") as [string, string]) : merge));
}

/** A token that is looked for in the text as it is written, before the model runs. */
export function addedToken(id: number, content: string, special: boolean): AddedToken {
  return { id, content, single_word: false, lstrip: false, rstrip: false, normalized: !special, special };
}

/** The spellings that stand in when tokenizer_config.json names none, as GPT-2's, BERT's and XLM-R's do not. */
const USUAL_SPELLINGS = {
  bos: ["<s>", "<bos>", "<|begin_of_text|>", "<|startoftext|>", "<|endoftext|>"],
  eos: ["</s>", "<eos>", "<|end_of_text|>", "<|endoftext|>"],
  cls: ["[CLS]", "<cls>"],
  sep: ["[SEP]", "<sep>"],
  mask: ["[MASK]", "<mask>"],
  pad: ["[PAD]", "<pad>"],
  unk: ["[UNK]", "<unk>"],
};
export type SpecialRole = keyof typeof USUAL_SPELLINGS;

/** The token and id for each role that the tokenizer fills. */
export function specialTokens(files: TokenizerFiles): [SpecialRole, string, number][] {
  const { model, added_tokens = [] } = files.tokenizer;
  const added = new Map(added_tokens.map(({ content, id }) => [content, id]));
  const found: [SpecialRole, string, number][] = [];
  for (const [role, usual] of Object.entries(USUAL_SPELLINGS) as [SpecialRole, string[]][]) {
    const named = files.tokenizerConfig[`${role}_token`] as string | { content: string } | null | undefined;
    const candidates = [
      role === "unk" ? unknownToken(model) : undefined,
      typeof named === "string" ? named : named?.content,
    ];
    const token = candidates.find((name) => name !== undefined) ?? usual.find((name) => added.has(name));
    const id = token === undefined ? undefined : (added.get(token) ?? idIn(model, token));
    if (token !== undefined && id !== undefined) found.push([role, token, id]);
  }
  return found;
}

/** The token that the model gives for text outside its vocabulary. */
export function unknownToken({ vocab, unk_id, unk_token }: ModelJson): string | undefined {
  return Array.isArray(vocab) ? vocab[unk_id ?? -1]?.[0] : (unk_token ?? undefined);
}

function idIn({ vocab }: ModelJson, token: string): number | undefined {
  if (!Array.isArray(vocab)) return Object.hasOwn(vocab, token) ? vocab[token] : undefined;
  const id = vocab.findIndex(([piece]) => piece === token);
  return id < 0 ? undefined : id;
}

/** Builds the Rust tokenizer. Its package is large and for Node only, so only those who need it install it. */
export async function nativeTokenizer(json: TokenizerJson): Promise<import("tokenizers").Tokenizer> {
  // Named apart from the import, so that a bundler leaves this native module out.
  const name = "tokenizers";
  const { Tokenizer }: typeof import("tokenizers") = await import(
    /* @vite-ignore */ /* webpackIgnore: true */ name
  ).catch(() => {
    throw new KugiriError(
      "tokenizers-missing",
      "Hugging Face models and tokenizers need the package `tokenizers`, which did not load. " +
        "Install it beside kugiri: `npm install tokenizers@0.23.2`, with -g if kugiri is installed globally.",
    );
  });
  try {
    return Tokenizer.fromString(JSON.stringify(json));
  } catch (error) {
    throw invalidTokenizer((error as Error).message);
  }
}

export function invalidTokenizer(why: string): KugiriError {
  const next = "Download it again, or save it anew with transformers' save_pretrained.";
  return new KugiriError("tokenizer-invalid", `tokenizer.json is not a Hugging Face tokenizer (${why}). ${next}`);
}
