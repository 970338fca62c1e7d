/** The part of the library that is the same in Node and in a browser. */
export type { DictionaryEntry } from "./document/dictionary-entry.js";
export type * from "./document/document.js";
export { KugiriError } from "./document/errors.js";
export { scoreDependencies } from "./eval/conll18.js";
export { scoreTrees } from "./eval/evalb.js";
export { COLLINS, parseEvalbParameters } from "./eval/evalb-parameters.js";
export type { Score } from "./eval/score.js";
export { toPhraseTree } from "./formats/brackets-drawing.js";
export { fromBrackets, readBrackets } from "./formats/brackets-reader.js";
export { toBrackets } from "./formats/brackets-writer.js";
export { fromConllu, readConllu } from "./formats/conllu-reader.js";
export { toConllu } from "./formats/conllu-writer.js";
export { fromDictionary } from "./formats/dictionary.js";
export { toJson } from "./formats/json.js";
export { toTree } from "./formats/terminal-tree.js";
export { fromWords, toWords } from "./formats/words.js";
export type { Manifest } from "./model/manifest.js";
export type { AddedLayer, ParseOptions, Parser } from "./model/parser.js";
