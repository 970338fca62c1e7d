/** The case that a phrase's particles mark. */
import { memoize } from "../../../memory/memoize.js";

/** The first ending that fits gives the case. */
const CASES: [ending: RegExp, name: string][] = [
  [/として$/, "として"],
  [/に(?:対|たい)して?$/, "に対して"],
  [/について$/, "について"],
  [/に関して?$/, "に関して"],
  [/(?:において|にて)$/, "において"],
  [/に(?:よって|より)$/, "によって"],
  [/にとって$/, "にとって"],
  ...["までに", "が", "を", "に", "へ", "から", "より", "まで", "で", "と"].map((each): [RegExp, string] => [
    RegExp(`${each}$`),
    each,
  ]),
];
const NO_CASE = /(?:とともに|と共に|によると|ので|のに|こと)$/;
const FOCUS = /(?:は|も|こそ|しか|さえ|すら|だけ|のみ|など|なんて|ばかり){1,3}$/;

/** What a chunk with this `ending` is marked as: a case, は for a topic that shows none, or else nothing. */
export const writtenCase = memoize((ending): string => {
  const bare = ending.replace(FOCUS, "");
  if (NO_CASE.test(bare)) return "";
  return CASES.find(([pattern]) => pattern.test(bare))?.[1] ?? (bare === ending ? "" : "は");
});
