import { checkLoad } from "../../checks/parser-arguments.js";
import { Parser, type ParserOptions } from "../parser.js";
import { refusePath } from "./load-tokenizer.js";
import { openWebSource, type WebOptions } from "./source.js";

export interface LoadOptions extends ParserOptions, WebOptions {}

/**
 * Fetches the model folder `model` from under `baseUrl`: the components of a plain parse and those that `add` names. Any
 * other is fetched by the first call that asks for its layer.
 */
export async function load(model = "ja", options: LoadOptions = {}): Promise<Parser> {
  checkLoad<LoadOptions>(model, options);
  refusePath(options.dictionary);
  const source = await openWebSource(model, options);
  const parser = new Parser(source, options);
  for (const component of parser.defaultComponents()) source.expect(component);
  try {
    await parser.parseAll([]);
  } catch (error) {
    await parser.close();
    throw error;
  }
  return parser;
}
