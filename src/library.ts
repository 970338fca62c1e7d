/** The part of the library that is the same in Node and in a browser. */
import { checked } from "./checks/checked.js";
import * as ruby from "./checks/ruby-arguments.js";
import * as svg from "./draw/svg.js";
import * as entities from "./draw/terminal-entities.js";
import * as phraseTree from "./draw/terminal-phrases.js";
import * as predicates from "./draw/terminal-roles.js";
import * as tree from "./draw/terminal-tree.js";
import * as conll18 from "./eval/conll18.js";
import * as evalb from "./eval/evalb.js";
import * as evalbParameters from "./eval/evalb-parameters.js";
import * as roleScores from "./eval/roles.js";
import * as bracketsReader from "./formats/brackets/reader.js";
import * as bracketsWriter from "./formats/brackets/writer.js";
import * as cabocha from "./formats/cabocha.js";
import * as conlluReader from "./formats/conllu/reader.js";
import * as conlluWriter from "./formats/conllu/writer.js";
import * as csvReader from "./formats/csv/reader.js";
import type { DeclaredLayers } from "./formats/declared-layer.js";
import * as dictionary from "./formats/dictionary.js";
import * as json from "./formats/json.js";
import * as mecab from "./formats/mecab.js";
import * as props from "./formats/roles/props.js";
import * as rolesReader from "./formats/roles/reader.js";
import * as roles from "./formats/roles/roles.js";
import * as words from "./formats/words.js";
import { DECLARATIONS } from "./layers/layers.js";
import * as table from "./layers/table.js";

export { keywords } from "./checks/keyword-arguments.js";
export { rubySpans } from "./checks/ruby-arguments.js";
export type { DictionaryEntry } from "./document/dictionary-entry.js";
export type * from "./document/document.js";
export { KugiriError } from "./document/errors.js";
export { COLLINS } from "./eval/evalb-parameters.js";
export type { Score } from "./eval/score.js";
export type { CsvRow } from "./formats/csv/reader.js";
export type { RubyOptions, RubySpan } from "./formats/ruby-spans.js";
export type { KeywordOptions } from "./keywords/keywords.js";
export type { Keyword } from "./keywords/ranking.js";
export type { AddedLayer } from "./layers/layers.js";
export type { Manifest } from "./model/manifest.js";
export type { ParseOptions, Parser } from "./model/parser.js";
export type { Tokenizer } from "./pointwise/tokenizer.js";
export * from "./search/library.js";
export type { TermOptions } from "./segment/terms.js";

// @__NO_SIDE_EFFECTS__
function withLayers<Values extends unknown[], Result>(
  format: (layers: DeclaredLayers, ...values: Values) => Result,
): (...values: Values) => Result {
  return (...values) => format(DECLARATIONS, ...values);
}

const TEXT = { text: "text" } as const;
const LINES = { lines: "lines" } as const;
const DOCUMENT = { document: "document" } as const;
const SIDES = { gold: "documents", system: "documents" } as const;

export const fromConllu = checked("fromConllu", withLayers(conlluReader.fromConllu), {
  ...TEXT,
  options: "conlluReader",
});
export const readConllu = checked("readConllu", withLayers(conlluReader.readConllu), {
  ...LINES,
  options: "conlluReader",
});
export const toConllu = checked("toConllu", withLayers(conlluWriter.toConllu), {
  ...DOCUMENT,
  options: "conlluWriter",
});
export const scoreDependencies = checked("scoreDependencies", conll18.scoreDependencies, SIDES);

export const fromBrackets = checked("fromBrackets", bracketsReader.fromBrackets, { ...TEXT, options: "treeReader" });
export const readBrackets = checked("readBrackets", bracketsReader.readBrackets, { ...LINES, options: "treeReader" });
export const toBrackets = checked("toBrackets", bracketsWriter.toBrackets, DOCUMENT);
export const scoreTrees = checked("scoreTrees", evalb.scoreTrees, { ...SIDES, options: "evalbOptions" });
export const parseEvalbParameters = checked("parseEvalbParameters", evalbParameters.parseEvalbParameters, TEXT);

export const fromRolesLine = checked("fromRolesLine", roles.fromRolesLine, { ...TEXT, options: "rolesReader" });
export const readRoles = checked("readRoles", rolesReader.readRoles, { ...LINES, options: "rolesReader" });
export const toRoles = checked("toRoles", roles.toRoles, { ...DOCUMENT, options: "rolesWriter" });
export const toProps = checked("toProps", props.toProps, DOCUMENT);
export const scoreRoles = checked("scoreRoles", roleScores.scoreRoles, { ...SIDES, locate: "locate" });

export const fromCsv = checked("fromCsv", csvReader.fromCsv, { ...TEXT, options: "csvReader" });
export const readCsv = checked("readCsv", csvReader.readCsv, { ...LINES, options: "csvReader" });
export const toCsv = checked("toCsv", table.toCsv, { documents: "oneOrMore", options: "csvWriter" });

export const fromWords = checked("fromWords", words.fromWords, TEXT);
export const toWords = checked("toWords", words.toWords, DOCUMENT);
export const toJson = checked("toJson", withLayers(json.toJson), { ...DOCUMENT, options: "jsonWriter" });
export const toCabocha = checked("toCabocha", cabocha.toCabocha, DOCUMENT);
export const toMecab = checked("toMecab", mecab.toMecab, DOCUMENT);
export const toRuby = checked("toRuby", ruby.toRuby, DOCUMENT);
export const fromDictionary = checked("fromDictionary", dictionary.fromDictionary, { ...TEXT, options: "fileOptions" });

export const toTree = checked("toTree", tree.toTree, DOCUMENT);
export const toPhraseTree = checked("toPhraseTree", phraseTree.toPhraseTree, DOCUMENT);
export const toEntities = checked("toEntities", entities.toEntities, DOCUMENT);
export const toPredicates = checked("toPredicates", predicates.toPredicates, DOCUMENT);
export const toSvg = checked("toSvg", svg.toSvg, { documents: "oneOrMore", options: "svgWriter" });
