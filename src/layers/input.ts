import { z } from "zod";
import type { Input } from "./method.js";

const strings = z.array(z.string()).optional();

const one = z.union([
  z.string(),
  z.strictObject({ labeller: z.string(), packages: strings, files: strings, args: strings }),
]);

/** For an option of a method that names an `Input`. */
export const inputSchema: z.ZodType<Input> = z.union([one, z.array(one).min(1)]);
