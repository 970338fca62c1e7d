export const MAX_MEMOIZED = 20_000;
/** A longer slice of a text would keep the whole text alive. */
export const LONGEST_MEMOIZED = 12;

/** `compute`, with its results kept for the first short strings that it meets, which include the common ones. */
export function memoize<Result>(compute: (text: string) => Result, most = MAX_MEMOIZED): (text: string) => Result {
  const known = new Map<string, Result>();
  return (text) => {
    let result = known.get(text);
    if (result !== undefined) return result;
    result = compute(text);
    if (text.length <= LONGEST_MEMOIZED && known.size < most) known.set(text, result);
    return result;
  };
}

const UNKNOWN = -(2 ** 31);

/** `memoize` for a 32-bit integer of each unit's key. Most keys are one UTF-16 unit, and a table is quickest for those. */
export function memoizeKeys(compute: (key: string) => number): (key: string) => number {
  const longer = memoize((key) => compute(key) | 0);
  let singles: Int32Array | undefined;
  return (key) => {
    if (key.length !== 1) return longer(key);
    singles ??= new Int32Array(0x10000).fill(UNKNOWN);
    const code = key.charCodeAt(0);
    if (singles[code] === UNKNOWN) singles[code] = compute(key);
    return singles[code];
  };
}
