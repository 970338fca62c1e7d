import { KugiriError } from "../document/errors.js";

/** `path` leads from the argument to the wrong part of it. */
export function badArgument(call: string, name: string, path: readonly PropertyKey[], reason: string): KugiriError {
  const steps = path.slice(0, 8).map((step) => (typeof step === "number" ? `[${step}]` : `.${String(step)}`));
  return new KugiriError("bad-input", `${call}(): ${name}${steps.join("")} is wrong. ${reason.slice(0, 300)}.`);
}

export function unknownOption(key: string, known: object): string {
  return `There is no option "${key}". Choose from: ${Object.keys(known).join(", ")}`;
}
