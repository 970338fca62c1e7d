/** What the commands write to stdout and stderr. No text or file name can send a command to the terminal. */
import { once } from "node:events";
import { linesSpelledOut } from "../document/spelled-out.js";

/** A message on stderr. */
export function note(message: string): void {
  process.stderr.write(`${linesSpelledOut(message)}\n`);
}

/** Text for people, wherever stdout goes. */
export function show(text: string): void {
  process.stdout.write(linesSpelledOut(text));
}

/** Data, which keeps its control characters unless it goes to a terminal. It waits for a slow reader. */
export async function print(data: string | Uint8Array, escaped: boolean = process.stdout.isTTY): Promise<void> {
  if (!process.stdout.write(escaped ? linesSpelledOut(Buffer.from(data).toString()) : data))
    await once(process.stdout, "drain");
}
