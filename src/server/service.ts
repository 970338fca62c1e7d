import type { Document } from "../document/document.js";
import { excerpt, KugiriError } from "../document/errors.js";
import { type ParseOptions, Parser, type ParserOptions } from "../model/parser.js";
import { Queue } from "./queue.js";
import type { Sources } from "./site.js";

/** The models that a server offers, behind one queue. Clients reach a model only by its name here. */
export class Service {
  readonly queue: Queue;
  readonly names: string[];
  private readonly parsers: Map<string, Parser>;

  constructor(
    readonly sources: Sources,
    { mostRequests, ...options }: ParserOptions & { mostRequests: number },
  ) {
    this.queue = new Queue(mostRequests);
    this.names = [...sources.keys()];
    this.parsers = new Map(Array.from(sources, ([name, source]) => [name, new Parser(source, options)]));
  }

  parser(name: string): Parser {
    const parser = this.parsers.get(name);
    if (parser) return parser;
    throw new KugiriError(
      "unknown-model",
      `There is no model ${excerpt(name)}. Choose from: ${this.names.join(", ")}.`,
    );
  }

  parse(name: string, inputs: (string | Document)[], options: ParseOptions): Promise<Document[]> {
    return this.queue.parse(this.parser(name), inputs, options);
  }

  async close(): Promise<void> {
    for (const parser of this.parsers.values()) await parser.close();
  }
}
