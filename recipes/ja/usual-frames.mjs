/** Writes the list beside it, since a recipe's own file names count from the corpora. */
import { readFileSync } from "node:fs";

process.stdout.write(readFileSync(new URL("./usual-frames.txt", import.meta.url)));
