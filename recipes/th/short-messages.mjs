/** Thins social media to the messages that are Thai and short. Usage: short-messages.mjs N, which keeps one in N. */
import { createInterface } from "node:readline";

const MAX_CHARACTERS = 160;

let count = 0;
for await (const line of createInterface({ input: process.stdin })) {
  const isThai = line.replace(/\P{sc=Thai}/gu, "").length > line.length / 2;
  if (isThai && line.length <= MAX_CHARACTERS && count++ % Number(process.argv[2]) === 0) console.log(line);
}
