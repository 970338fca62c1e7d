/** Writes a long output in rounds, so that a run that was stopped goes on from the last whole one. */
import { existsSync } from "node:fs";
import { open, stat, truncate, writeFile } from "node:fs/promises";
import { progressFile } from "../cache.js";
import { readJson, writeJson } from "../run/run-folder.js";

/** The output for the first `items` items is the first `bytes` bytes of the file. */
interface Progress {
  items: number;
  bytes: number;
}

export interface Rounds<Item> {
  /** The same on every run. */
  items: AsyncGenerator<Item>;
  /** The whole output of some items. It must not depend on which others are in the round. */
  convert: (round: AsyncIterable<Item>) => AsyncIterable<string>;
  /** A round takes no more items after this long. */
  seconds: number;
  onResume: (bytes: number) => void;
}

export async function writeResumably<Item>(file: string, rounds: Rounds<Item>): Promise<void> {
  const { items, convert, seconds, onResume } = rounds;
  const progress = await savedProgress(file);
  if (progress.items) {
    await truncate(file, progress.bytes);
    onResume(progress.bytes);
  } else await writeFile(file, "");

  let ended = false;
  async function* round(): AsyncGenerator<Item> {
    const deadline = performance.now() + 1000 * seconds;
    do {
      const next = await items.next();
      if (next.done) ended = true;
      else {
        progress.items++;
        yield next.value;
      }
    } while (!ended && performance.now() < deadline);
  }

  const output = await open(file, "a");
  try {
    for (let skipped = 0; skipped < progress.items; skipped++) await items.next();
    while (!ended) {
      for await (const piece of convert(round())) await output.appendFile(piece);
      // The record must never be ahead of the disk, even after a power cut.
      await output.sync();
      progress.bytes = (await output.stat()).size;
      await writeJson(progressFile(file), progress);
    }
  } finally {
    await Promise.all([output.close(), items.return(undefined)]);
  }
}

/** No progress, unless the file still holds all that the record says. */
async function savedProgress(file: string): Promise<Progress> {
  const saved = await readJson<Progress>(progressFile(file)).catch(() => undefined);
  return saved && existsSync(file) && (await stat(file)).size >= saved.bytes ? saved : { items: 0, bytes: 0 };
}
