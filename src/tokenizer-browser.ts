/** `kugiri/tokenizer` in a page, a worker or an edge function. It imports no ONNX Runtime. */
export { loadTokenizer, type TokenizerOptions } from "./model/web/load-tokenizer.js";
export * from "./tokenizer-library.js";
