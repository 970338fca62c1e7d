export * from "./library.js";
export { readLines } from "./model/lines.js";
export { type LoadOptions, load } from "./model/node-load.js";
export { readyModels } from "./model/node-source.js";
