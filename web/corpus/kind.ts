import { type InputKind, inputKindOf } from "../../src/search/input-kind.js";

/** What these lines hold, by the first that tells. */
export function kindOfLines(lines: string[]): InputKind {
  return inputKindOf(lines.find((line) => inputKindOf(line.trim()))?.trim() ?? "") ?? "text";
}
