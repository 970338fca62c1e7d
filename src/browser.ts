export * from "./library.js";
export { type LoadOptions, load } from "./model/web/load.js";
export type { Progress } from "./model/web/site.js";
