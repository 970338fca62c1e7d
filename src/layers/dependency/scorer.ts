/** `kugiri eval` for CoNLL-U: words, tags and trees, and each layer of spans that the gold file has in MISC. */
import type { Document } from "../../document/document.js";
import { tokensOf } from "../../document/tokens.js";
import { DependencyTally } from "../../eval/conll18.js";
import { type Score, scoresOf } from "../../eval/score.js";
import { comparableCharacters, type Piece, stretches } from "../../eval/stretches.js";
import { scoreTable } from "../../eval/table.js";
import { readConllu } from "../../formats/conllu/reader.js";
import { labelledTextOf } from "../../formats/labelled-spans/conllu.js";
import type { Report, ScoredFile, ScorerOptions } from "../declaration.js";
import { type SpacelessText, spaceless, TextTally } from "../spans/text-tally.js";

interface Entry extends Piece {
  document: Document;
  line: number;
}

export async function evalDependencies(gold: ScoredFile, system: ScoredFile, options: ScorerOptions): Promise<Report> {
  const tally = new DependencyTally(options.bySentence);
  const inMisc = options.layers.filter(({ misc, scorer }) => misc && scorer?.extensions.includes("conllu"));
  const layers = inMisc.map(({ name }) => ({ name, spans: new TextTally(options.bySentence) }));
  for await (const { gold: wanted, system: found } of stretches(read(gold, options), read(system, options))) {
    tally.add(documentsOf(wanted), documentsOf(found));
    for (const { name, spans } of layers) spans.addStretch(textsOf(wanted, name), textsOf(found, name));
  }

  const tallies = { ...tally.tallies };
  const json: Record<string, Score & { ByLabel?: object }> = scoresOf(tallies);
  let byLabel = "";
  for (const { name, spans } of layers.filter(({ spans }) => spans.marked.gold)) {
    const metric = name[0].toUpperCase() + name.slice(1);
    const scores = spans.scores();
    tallies[metric] = spans.texts;
    json[metric] = { ...scores.Spans, ByLabel: scores.ByLabel };
    byLabel += `\n${spans.report(scores, name)}`;
  }
  return { json, tallies, text: scoreTable("Metric", Object.entries(json), 10) + byLabel };
}

async function* read(file: ScoredFile, { layers }: ScorerOptions): AsyncGenerator<Entry> {
  for await (const { document, line } of readConllu(layers, file.lines(), { file: file.name })) {
    const tokens = tokensOf(document.sentences[0]);
    if (!tokens.length) continue;
    const characters = tokens.map(({ form }) => comparableCharacters(form)).join("");
    // The words of a multiword token may be aligned with those left over from the sentence before.
    yield { document, line, characters, joins: tokens[0].multiword !== undefined };
  }
}

function documentsOf(entries: Entry[]): Document[] {
  return entries.map(({ document }) => document);
}

function textsOf(entries: Entry[], field: string): SpacelessText[] {
  return entries.map(({ document, line, characters }) => spaceless(labelledTextOf(document, field, line), characters));
}
