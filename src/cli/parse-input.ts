import { KugiriError } from "../document/errors.js";
import { loadHtml } from "../formats/html/load.js";
import { readLines } from "../io/lines.js";
import { encodingAdvice } from "./arguments.js";

interface InputFlags {
  input?: string;
  column?: string;
  encoding?: string;
}

/** The lines of one input of `parse`, in batches. An Aozora file or a page comes whole, with its own line ends. */
export async function* readInput(
  file: string | undefined,
  { input, column, encoding }: InputFlags,
): AsyncGenerator<string[]> {
  if (column !== undefined && input !== "csv") {
    throw new KugiriError("bad-input", `--column is for tables, and not for --input ${input}. Use --input csv.`);
  }
  const options = { encoding, advice: encodingAdvice(encoding) };
  if (input === "html") {
    const [{ readHtmlFile }] = await Promise.all([import("../io/html-file.js"), loadHtml()]);
    return yield [(await readHtmlFile(file, options)).text];
  }
  if (input !== "aozora") return yield* readLines(file, options);
  const { readAozoraFile } = await import("../io/aozora-file.js");
  yield [await readAozoraFile(file, encoding ? options : { advice: "Fetch the file again, or name its --encoding." })];
}
