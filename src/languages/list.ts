/** Every language, one to a line. All else that kugiri knows of a language comes from its `Language`. */
export { ainu } from "./ainu/language.js";
export { chinese } from "./chinese/language.js";
export { classicalChinese } from "./classical-chinese/language.js";
export { japanese } from "./japanese/language.js";
export { thai } from "./thai/language.js";
export { vietnamese } from "./vietnamese/language.js";
