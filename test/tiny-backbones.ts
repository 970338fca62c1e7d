import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { writeTokenizer } from "../src/io/hub.js";
import { python } from "./reference-tools.js";
import { type TinyKind, tinyTokenizer } from "./tiny-tokenizers.js";

const SIZES = { hidden_size: 32, intermediate_size: 64, num_hidden_layers: 2, num_attention_heads: 2 };
const COMMON = { vocab_size: 512, bos_token_id: 0, eos_token_id: 2, pad_token_id: 1, initializer_range: 0.1 };
const PLAIN = { ...SIZES, max_position_embeddings: 256 };
const ENCODER = { ...PLAIN, hidden_dropout_prob: 0, attention_probs_dropout_prob: 0 };
const DEBERTA = { ...ENCODER, relative_attention: true, pos_att_type: ["c2p", "p2c"], position_biased_input: false };
const GROUPED = { ...PLAIN, num_key_value_heads: 1 };
const GEMMA = { ...GROUPED, head_dim: 8 };
const LOCAL = { sliding_window: 24, layer_types: ["sliding_attention", "full_attention"], query_pre_attn_scalar: 8 };

/** Each listed `model_type`, with the kind of tokenizer that it usually has. None has dropout. */
const TINY = {
  gpt2: [
    "byte-level",
    { n_embd: 32, n_layer: 2, n_head: 2, n_positions: 256, resid_pdrop: 0, embd_pdrop: 0, attn_pdrop: 0 },
  ],
  gpt_neo: [
    "byte-level",
    {
      hidden_size: 32,
      num_layers: 2,
      num_heads: 2,
      attention_types: [[["global", "local"], 1]],
      window_size: 24,
      max_position_embeddings: 32,
    },
  ],
  gpt_neox: ["byte-level", PLAIN],
  llama: ["sentencepiece", GROUPED],
  mistral: ["sentencepiece", { ...GROUPED, sliding_window: 24 }],
  qwen2: ["byte-level", GROUPED],
  qwen3: ["byte-level", { ...GROUPED, head_dim: 8 }],
  gemma: ["sentencepiece", GEMMA],
  gemma2: ["sentencepiece", { ...GEMMA, ...LOCAL, attn_logit_softcapping: 1.5 }],
  gemma3_text: ["sentencepiece", { ...GEMMA, ...LOCAL }],
  bert: ["wordpiece", ENCODER],
  roberta: ["byte-level", ENCODER],
  "xlm-roberta": ["unigram", ENCODER],
  camembert: ["unigram", ENCODER],
  deberta: ["byte-level", DEBERTA],
  "deberta-v2": ["unigram", { ...DEBERTA, position_buckets: 8, share_att_key: true, norm_rel_ebd: "layer_norm" }],
  modernbert: ["wordpiece", { ...PLAIN, local_attention: 8, cls_token_id: 2, sep_token_id: 3 }],
} satisfies Record<string, [TinyKind, object]>;

export type TinyArchitecture = keyof typeof TINY;
export const TINY_ARCHITECTURES = Object.keys(TINY) as TinyArchitecture[];

const MAKE = `
import sys, pathlib, torch, transformers as t
for folder in sorted(pathlib.Path(sys.argv[1]).iterdir()):
    torch.manual_seed(0)
    config = t.AutoConfig.from_pretrained(folder)
    auto = t.AutoModelForMaskedLM if "bert" in folder.name else t.AutoModelForCausalLM
    auto.from_config(config).save_pretrained(folder)
`;

/**
 * The Hugging Face folder of a random model of 2 layers x 32, not to be changed. The first call makes all the
 * architectures with Python, and later test runs find them in node_modules/.cache.
 */
export async function tinyBackbone(architecture: TinyArchitecture): Promise<string> {
  const made = Object.entries(TINY).map(([type, [kind, sizes]]) => ({
    type,
    config: { model_type: type, ...COMMON, ...sizes },
    files: tinyTokenizer(kind),
  }));
  const cache = fileURLToPath(new URL("../node_modules/.cache", import.meta.url));
  const folder = join(
    cache,
    `tiny-backbones-${createHash("sha256")
      .update(JSON.stringify([made, MAKE]))
      .digest("hex")
      .slice(0, 12)}`,
  );
  if (!existsSync(folder)) {
    await mkdir(cache, { recursive: true });
    const draft = await mkdtemp(`${folder}-`);
    for (const { type, config, files } of made) {
      await writeTokenizer(join(draft, type), files);
      await writeFile(join(draft, type, "config.json"), JSON.stringify(config));
    }
    execFileSync(python, ["-c", MAKE, draft], { stdio: "pipe" });
    // Another test file may have finished first.
    await rename(draft, folder).catch(() => rm(draft, { recursive: true }));
  }
  return join(folder, architecture);
}
