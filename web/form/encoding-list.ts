/** The list of encodings, which appears for a file that is not in UTF-8. */
import { byId } from "../elements.js";

const list = byId<HTMLSelectElement>("encoding");

/** `chosen` is the encoding that was tried. The list stays after a success, as a wrong choice may be valid too. */
export function offerEncodings(chosen: string | undefined, reopen: (encoding: string) => void): void {
  list.value = chosen ?? "";
  list.hidden = false;
  list.onchange = () => reopen(list.value);
}

export function hideEncodings(): void {
  list.hidden = true;
}
