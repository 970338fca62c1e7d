import type { TextMode } from "../model/drafts.js";
import type { SearchFormat } from "../search/output.js";
import type { ModelFlags } from "./parse-flags.js";

/** `json` is a parse that kugiri wrote, and `jsonl` is raw text in the `text` field of each line. */
export type SearchMode = "conllu" | "json" | "jsonl" | "csv" | TextMode;

export interface SearchFlags extends ModelFlags {
  format: SearchFormat;
  count?: string;
  input?: SearchMode;
  column?: string;
}
