/** Every layer, one to a line. All else that kugiri knows of a layer comes from its declaration. */
export { bunsetsu } from "./bunsetsu/layer.js";
export { compounds } from "./compounds/layer.js";
export { dependency } from "./dependency/layer.js";
export { entities } from "./entities/layer.js";
export { forms } from "./forms/layer.js";
export { phrases } from "./phrases/layer.js";
export { roles } from "./roles/layer.js";
export { words } from "./words/layer.js";
