/** Writes the sentences of messages.txt. */
import { readFileSync } from "node:fs";

const text = readFileSync(new URL("./messages.txt", import.meta.url), "utf8");
process.stdout.write(text.replace(/^#.*\n/gm, ""));
