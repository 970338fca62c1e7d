import { KugiriError } from "../document/errors.js";

/** How `.xlsx` and `.ods` files begin, which are zip files, and `.xls` files: as Latin-1, and as misread UTF-8. */
const SIGNATURES = ["PK\x03\x04", "\xd0\xcf\x11\xe0", "\ufffd\ufffd\x11\u0871"];

/** `opening` is the start of a file. */
export function checkNotWorkbook(opening: string): void {
  if (!SIGNATURES.some((signature) => opening.startsWith(signature))) return;
  const fix = 'In Excel, choose File > Save As > "CSV UTF-8", and read that file with --input csv --column NAME.';
  throw new KugiriError("workbook", `this is a workbook or another packed file, and not text. ${fix}`);
}
