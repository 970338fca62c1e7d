import type { Word } from "./document.js";

/** The value of one key in a word's MISC. */
export function miscValue({ misc = "" }: Word, key: string): string | undefined {
  const start = `|${misc}`.indexOf(`|${key}=`);
  return start < 0 ? undefined : misc.slice(start + key.length + 1).split("|", 1)[0];
}
