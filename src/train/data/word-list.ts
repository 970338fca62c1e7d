/** A recipe's `lexicon`: lines of WORD, COUNT, CLASS and VECTOR between tabs, of which only WORD is required. */
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { excerpt, KugiriError } from "../../document/errors.js";
import { type BuiltinSettings, VECTOR_TABLE } from "../../encoders/builtin-backbone.js";
import { LEXICON_FILE } from "../../encoders/unit-features.js";
import { type LexiconEntry, packLexicon, WORD_LIST_FILE } from "../../encoders/word-list.js";
import { readLines } from "../../io/lines.js";
import { loadPart } from "../../languages/parts.js";
import { WEIGHTS } from "../../runtime/node/backend-network.js";
import { unitCutter } from "../../tokenizer/units/units.js";
import { type Job, refuse } from "../recipe/job.js";
import { corpusFiles, readCorpora } from "./corpus.js";

/** Vectors with a mean square of 1 come out as large as the first values of the learned embeddings. */
const VECTOR_SCALE = 0.5;

const numbersSchema = z.object({ count: z.number().positive(), vector: z.array(z.number()).optional() });

export async function readLexicon(files: string[]): Promise<LexiconEntry[]> {
  const entries: LexiconEntry[] = [];
  let width: number | undefined;
  for (const file of files) {
    let line = 0;
    for await (const lines of readLines(file)) {
      for (const text of lines) {
        line++;
        const [word, count, wordClass = "", values] = text.split("\t").map((field) => field.trim());
        if (!word) continue;
        const vector = values ? values.split(/ +/).map(Number) : undefined;
        const entry = { word, count: Number(count || 1), wordClass, vector };
        width ??= vector?.length;
        if (!numbersSchema.safeParse(entry).success || (vector && vector.length !== width)) {
          const form = "Write a word, a count above 0, a class and a vector, between tabs, with all vectors as long.";
          throw new KugiriError("bad-lexicon", `Cannot read the entry for ${excerpt(word)}. ${form}`, { file, line });
        }
        entries.push(entry);
      }
    }
  }
  if (!entries.length) throw new KugiriError("bad-lexicon", "The lexicon has no words.", { file: files[0] });
  return entries;
}

/** Puts the parent's Japanese lexicon, or the recipe's, into the run `folder`. */
async function writeUnidic(job: Job, folder: string): Promise<void> {
  const { recipe, source, context, parent } = job;
  const inherited = parent?.files[LEXICON_FILE];
  if (inherited) {
    if (recipe.unidic) refuse(job, `With "from", the lexicon is that of ${parent.source.name}. Leave "unidic" out.`);
    await writeFile(join(folder, LEXICON_FILE), inherited);
  } else if (recipe.unidic) {
    const dump = await readCorpora(recipe.unidic, source, context);
    const { pack } = await loadPart("lexicons", "unidic");
    await writeFile(join(folder, LEXICON_FILE), await pack(dump));
  }
}

/** `settings` with the parent's lexicon or the recipe's. It goes into the run `folder`, and new vectors as its start. */
export async function withLexicon(settings: BuiltinSettings, job: Job, folder: string): Promise<BuiltinSettings> {
  const { recipe, source, context, parent } = job;
  if (settings.unidic) await writeUnidic(job, folder);
  if (parent && settings.lexicon) await writeFile(join(folder, WORD_LIST_FILE), parent.files[WORD_LIST_FILE]);
  if (!recipe.lexicon) return settings;
  if (parent) {
    const reason = 'With "from", the lexicon is that of that model. Leave "lexicon" out.';
    throw new KugiriError("bad-recipe", reason, { file: source.file });
  }
  const entries = await readLexicon(await corpusFiles(recipe.lexicon, source, context));
  const cut = unitCutter(settings.units, await loadPart("units", settings.units.kind));
  const { file, vectors } = packLexicon(entries, cut);
  await writeFile(join(folder, WORD_LIST_FILE), file);
  const vectorWidth = vectors[0]?.length ?? 1;
  const table = Float32Array.from([Array(vectorWidth).fill(0), ...vectors].flat(), (value) => value * VECTOR_SCALE);
  const shape = [vectors.length + 1, vectorWidth];
  await mkdir(join(folder, "start"));
  await writeFile(join(folder, "start", WEIGHTS), safetensors(`encoder.tables.${VECTOR_TABLE}.weight`, shape, table));
  return { ...settings, lexicon: { vectors: vectors.length, vectorWidth } };
}

/** A safetensors file of one tensor: the header's length in eight bytes, the header, the values. */
function safetensors(name: string, shape: number[], values: Float32Array): Buffer {
  const json = JSON.stringify({ [name]: { dtype: "F32", shape, data_offsets: [0, values.byteLength] } });
  const header = Buffer.from(json.padEnd(8 * Math.ceil(json.length / 8)));
  const length = Buffer.alloc(8);
  length.writeUInt32LE(header.length);
  return Buffer.concat([length, header, Buffer.from(values.buffer)]);
}
