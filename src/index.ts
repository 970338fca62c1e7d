import { checked } from "./checks/checked.js";
import * as lines from "./io/lines.js";

export * from "./library.js";
export { readyModels } from "./model/node/find.js";
export { type LoadOptions, load } from "./model/node/load.js";
export type { Progress } from "./model/web/site.js";

export const readLines = checked("readLines", lines.readLines, { file: "file", options: "linesOptions" });
