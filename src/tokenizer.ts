/** `kugiri/tokenizer` in Node. It imports no ONNX Runtime. */
export { loadTokenizer, type TokenizerOptions } from "./model/node/load-tokenizer.js";
export * from "./tokenizer-library.js";
