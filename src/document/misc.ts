import type { Word } from "./document.js";

/** The value of one key in a word's MISC, as it is written. A key that stands alone has an empty one. */
export function miscValue({ misc = "" }: Pick<Word, "misc">, key: string): string | undefined {
  if (!misc.includes(key)) return undefined;
  const item = misc.split("|").find((each) => each === key || each.startsWith(`${key}=`));
  return item?.slice(key.length + 1);
}
