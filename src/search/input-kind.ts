/** Tells what a file holds from its first lines. `json` is kugiri's documents, and `jsonl` raw text in objects. */
export type InputKind = "conllu" | "json" | "jsonl" | "text";

/** Undefined for a line that could open any kind. Damaged CoNLL-U or JSON goes to its reader, which names the fault. */
export function inputKindOf(line: string): InputKind | undefined {
  if (/^#\s*(sent_id|text|global\.columns)\s*=/.test(line)) return "conllu";
  if (line === "" || /^(#|\/\/|```)/.test(line)) return undefined;
  if (/^[01]([-.]\d+)?(\t[^\t]*){4}\t/.test(line) && /\t_(\t|$)/.test(line)) return "conllu";
  if (/^[{[]$|^\[\s*\{\s*"/.test(line)) return "json";
  if (/^\{\s*"/.test(line)) return /"sentences"\s*:\s*\[/.test(line) ? "json" : "jsonl";
  return "text";
}
