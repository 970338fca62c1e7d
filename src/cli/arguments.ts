import { InvalidArgumentError } from "commander";
import { GRADES, type Grade } from "../script/reading-level.js";

export const MODEL_HELP = "a ready model, a folder, an installed npm package, or OWNER/NAME[@REVISION] on the Hub";

export function positiveNumber(text: string): number {
  if (Number(text) > 0 && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError("It must be a number above 0.");
}

export function positiveInteger(text: string): number {
  if (Number(text) > 0 && Number.isInteger(Number(text))) return Number(text);
  throw new InvalidArgumentError("It must be a whole number above 0.");
}

export function schoolGrade(text: string): Grade {
  const grade = GRADES.find((each) => String(each) === text);
  if (grade) return grade;
  throw new InvalidArgumentError("Choose a year of primary school from 1 to 6, or 9 for all the jōyō kanji.");
}

/** What a command that has `--encoding` advises for bytes that do not fit. */
export function encodingAdvice(encoding: string | undefined): string {
  if (encoding !== undefined) return "Check the value of --encoding; without it, kugiri reads UTF-8.";
  return "Save the file as UTF-8, or name its encoding, as in --encoding shift_jis.";
}
