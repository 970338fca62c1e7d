/** The languages that have methods or corpus rules of their own, one to a line. */
export { ainu } from "./ainu/learning.js";
export { chinese } from "./chinese/learning.js";
export { japanese } from "./japanese/learning.js";
export { vietnamese } from "./vietnamese/learning.js";
