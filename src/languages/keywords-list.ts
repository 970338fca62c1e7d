/** The languages that have rules for keywords, one to a line. Only a bundle that calls `keywords` holds them. */
export { ainu } from "./ainu/keywords.js";
export { chinese } from "./chinese/keywords.js";
export { classicalChinese } from "./classical-chinese/keywords.js";
export { japanese } from "./japanese/keywords.js";
export { thai } from "./thai/keywords.js";
export { vietnamese } from "./vietnamese/keywords.js";
