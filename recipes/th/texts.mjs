/** The text of each line of a corpus in JSON Lines, without its labels. */
import { createInterface } from "node:readline";

for await (const line of createInterface({ input: process.stdin })) if (line) console.log(JSON.parse(line).text);
