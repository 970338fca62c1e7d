export const REMEMBERED = 20_000;
/** A longer slice of a text would keep the whole text alive. */
export const LONGEST_REMEMBERED = 12;

/** `compute`, with its results kept for the first short strings that it meets, which include the common ones. */
export function remembering<Result>(compute: (text: string) => Result, most = REMEMBERED): (text: string) => Result {
  const known = new Map<string, Result>();
  return (text) => {
    let result = known.get(text);
    if (result !== undefined) return result;
    result = compute(text);
    if (text.length <= LONGEST_REMEMBERED && known.size < most) known.set(text, result);
    return result;
  };
}
