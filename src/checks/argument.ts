/** Checks of what a program passes to the library, since types do not bind JavaScript. */
import { z } from "zod";
import { badArgument, unknownOption } from "./bad-argument.js";

export function checkArgument(call: string, name: string, value: unknown, schema: z.ZodType): void {
  // Compiling a schema needs `eval`, which a page may forbid.
  const { error } = schema.safeParse(value, { jitless: true });
  if (!error) return;
  const [{ path, message }] = error.issues;
  throw badArgument(call, name, path, message);
}

/** An object of options, any of which may be left out. */
export function optionsSchema(shape: Record<string, z.ZodType>): z.ZodType {
  return z
    .strictObject(shape, {
      error: (issue) => (issue.code === "unrecognized_keys" ? unknownOption(issue.keys[0], shape) : undefined),
    })
    .partial()
    .optional();
}

export function isIterable(value: unknown): boolean {
  return typeof value === "object" && value !== null && (Symbol.iterator in value || Symbol.asyncIterator in value);
}

export function callbackSchema(): z.ZodType {
  return z.custom((value) => typeof value === "function", "Give a function");
}
