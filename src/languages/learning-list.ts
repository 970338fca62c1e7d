/** The languages that have methods, corpus rules or keyword rules of their own, one to a line. */
export { ainu } from "./ainu/learning.js";
export { chinese } from "./chinese/learning.js";
export { classicalChinese } from "./classical-chinese/learning.js";
export { japanese } from "./japanese/learning.js";
export { thai } from "./thai/learning.js";
export { vietnamese } from "./vietnamese/learning.js";
