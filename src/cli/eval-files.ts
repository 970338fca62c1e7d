/** Chooses the layer whose scorer takes two files, and runs it. */
import { existsSync } from "node:fs";
import { KugiriError } from "../document/errors.js";
import { readLongLines, readText } from "../io/lines.js";
import { packageFile } from "../io/package-files.js";
import type { Report, ScoredFile, ScorerDeclaration } from "../layers/declaration.js";
import { DECLARATIONS } from "../layers/layers.js";
import { encodingAdvice } from "./arguments.js";

export interface EvalFlags {
  encoding?: string;
  /** The path of an Evalb parameter file, or `keyaki` for the one that ships. */
  params?: string;
  byCharacters?: boolean;
  bySentence?: boolean;
}

export async function evalFiles(gold: string, system: string, flags: EvalFlags = {}): Promise<Report> {
  const { encoding, params, byCharacters, bySentence } = flags;
  const wanted = scoredFile(gold, encoding);
  const found = scoredFile(system, encoding);
  const score = await (await scorerFor(wanted, found)).load();
  return score(wanted, found, {
    layers: DECLARATIONS,
    params: params === undefined ? undefined : parameterFile(params, encoding),
    byCharacters,
    bySentence,
  });
}

function scoredFile(name: string, encoding?: string): ScoredFile {
  const options = { encoding, advice: encodingAdvice(encoding) };
  // A JSON array may stand on one line.
  const batches = readLongLines(name, options);
  const seen: string[][] = [];
  return {
    name,
    async firstLine(): Promise<string> {
      for (let index = 0; ; index++) {
        const batch: string[] | undefined = seen[index] ?? (await batches.next()).value;
        if (!batch) return "";
        seen[index] = batch;
        const line = batch.find((each) => each.trim());
        if (line) return line.trimStart();
      }
    },
    async *lines(): AsyncGenerator<string[]> {
      yield* seen.splice(0);
      yield* batches;
    },
    text: () => readText(name, options),
  };
}

function parameterFile(name: string, encoding?: string): ScoredFile {
  const shipped = name === "keyaki" || (name === "keyaki.prm" && !existsSync(name));
  return shipped ? scoredFile(packageFile("params/keyaki.prm")) : scoredFile(name, encoding);
}

async function scorerFor(gold: ScoredFile, system: ScoredFile): Promise<ScorerDeclaration> {
  const named = [gold, system].filter((file) => scorersOf(file).length > 0);
  const fitting = named.length ? scorersOf(named[0]) : [];
  const shared = fitting.filter((scorer) => named.every((file) => scorersOf(file).includes(scorer)));
  if (!shared.length) {
    const kinds = DECLARATIONS.flatMap(({ name, scorer }) => (scorer ? [`.${scorer.extensions[0]} (${name})`] : []));
    const advice = `Give both one of these extensions: ${kinds.join(", ")}.`;
    throw new KugiriError("unknown-kind", `Cannot tell how to score ${system.name} against ${gold.name}. ${advice}`);
  }
  if (shared.length === 1) return shared[0];
  const firstLine = await named[0].firstLine();
  return shared.find(({ claims }) => claims?.(firstLine)) ?? shared.find(({ claims }) => !claims) ?? shared[0];
}

function scorersOf({ name }: ScoredFile): ScorerDeclaration[] {
  const extension = extensionOf(name);
  return DECLARATIONS.flatMap(({ scorer }) => (scorer?.extensions.includes(extension) ? [scorer] : []));
}

/** In lower case, and before any `.gz`. */
export function extensionOf(file: string): string {
  return /\.(\w+?)(?:\.gz)?$/.exec(file.toLowerCase())?.[1] ?? "";
}
