/** Chooses the layer whose scorer takes two files, and runs it. */
import { existsSync } from "node:fs";
import { KugiriError } from "../document/errors.js";
import { readLines, readText } from "../io/lines.js";
import { packageFile } from "../io/package-files.js";
import type { Report, ScoredFile, ScorerDeclaration } from "../layers/declaration.js";
import { DECLARATIONS } from "../layers/layers.js";
import { encodingAdvice } from "./arguments.js";

export interface EvalFlags {
  encoding?: string;
  /** The path of an Evalb parameter file, or `keyaki` for the one that ships. */
  params?: string;
  byCharacters?: boolean;
}

export async function evalFiles(gold: string, system: string, flags: EvalFlags = {}): Promise<Report> {
  const { encoding, params, byCharacters } = flags;
  const wanted = scoredFile(gold, encoding);
  const found = scoredFile(system, encoding);
  const score = await (await scorerFor(wanted, found)).load();
  return score(wanted, found, {
    params: params === undefined ? undefined : parameterFile(params, encoding),
    byCharacters,
  });
}

function scoredFile(name: string, encoding?: string): ScoredFile {
  const options = { encoding, advice: encodingAdvice(encoding) };
  return { name, lines: () => readLines(name, options), text: () => readText(name, options) };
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
  const firstLine = /\S.*/.exec(await named[0].text())?.[0] ?? "";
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
