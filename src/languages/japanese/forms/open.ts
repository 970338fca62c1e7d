/** Opens a saved `forms` component, for a parser or a tokenizer. */
import { KugiriError } from "../../../document/errors.js";
import type { Parts } from "../../../rules/parts.js";
import { type Lexicon, openLexicon } from "../lexicon/lexicon.js";
import { openChoices } from "./choice-model.js";
import { describer } from "./describe.js";
import { openLexemes } from "./lexemes.js";
import { Vocabulary } from "./vocabulary.js";

export const LEXEMES = "lexemes.bin";
export const VOCABULARY = "vocabulary.bin";
export const CHOICES = "choices.bin";

export function lexiconOf(lexicon?: Uint8Array): Lexicon {
  if (lexicon) return openLexicon(lexicon);
  throw new KugiriError(
    "bad-recipe",
    'Forms need a Japanese lexicon. Name a model that has one, such as ja, under "on".',
  );
}

export const openDescriber: Parts["forms"] = ({ longUnits }: { longUnits?: boolean }, packed, files) => {
  const lexicon = lexiconOf(packed);
  return describer({
    lexicon,
    lookup: openLexemes(files[LEXEMES], lexicon),
    choices: openChoices(files[CHOICES]),
    vocabulary: files[VOCABULARY] && new Vocabulary(files[VOCABULARY]),
    long: longUnits === true,
  });
};
