import { openSearch } from "./open-search.js";

const language = document.querySelector("select");
const input = document.querySelector("input");
const results = document.querySelector("ul");

/** A model is fetched when its language is first chosen. */
const searches = {};

async function show() {
  const model = language.value;
  searches[model] ??= openSearch(model);
  const search = await searches[model];
  if (model !== language.value) return;
  results.lang = model;
  results.replaceChildren(
    ...search(input.value).map((text) => Object.assign(document.createElement("li"), { textContent: text })),
  );
}

language.addEventListener("change", show);
input.addEventListener("input", show);
await show();
