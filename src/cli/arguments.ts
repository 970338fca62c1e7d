import { InvalidArgumentError } from "commander";

export function positiveNumber(text: string): number {
  if (Number(text) > 0 && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError("It must be a number above 0.");
}

export function positiveInteger(text: string): number {
  if (Number(text) > 0 && Number.isInteger(Number(text))) return Number(text);
  throw new InvalidArgumentError("It must be a whole number above 0.");
}
