import { Readable } from "node:stream";
import type { Output } from "../batch/conversion.js";
import { loadHtml } from "../formats/html/load.js";
import { pageEncoder, readHtmlFile } from "../io/html-file.js";
import { encodingAdvice } from "./arguments.js";

/** `--input html --format ruby`: each page whole, in the encoding that it came in. */
export async function* pagesWithRuby(
  files: (string | undefined)[],
  encoding: string | undefined,
  convert: (file: string | undefined, read: AsyncIterable<string[]>) => AsyncIterable<Output>,
): AsyncGenerator<Output> {
  await loadHtml();
  for (const file of files) {
    const page = await readHtmlFile(file, { encoding, advice: encodingAdvice(encoding) });
    const encode = await pageEncoder(page);
    const pieces: Uint8Array[] = [];
    for await (const piece of convert(file, Readable.from([[page.text]]))) pieces.push(Buffer.from(piece));
    yield encode(Buffer.concat(pieces).toString());
  }
}
