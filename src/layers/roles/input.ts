import { z } from "zod";

/** An option that names a file, or a program that writes one. */
export const inputSchema = z.union([
  z.string(),
  z.strictObject({ labeller: z.string(), packages: z.array(z.string()).default([]) }),
]);
export type FileOrProgram = z.infer<typeof inputSchema>;

export function nameOf(input: FileOrProgram): string {
  return typeof input === "string" ? input : input.labeller;
}
