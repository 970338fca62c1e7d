import { loadTokenizer } from "kugiri/tokenizer";
import MiniSearch from "minisearch";
import { notes } from "./notes.js";

const input = document.querySelector("input");
const results = document.querySelector("ul");

const ja = await loadTokenizer("ja");

const index = new MiniSearch({
  fields: ["text"],
  storeFields: ["text"],
  tokenize: (text) => ja.terms(text),
  searchOptions: { combineWith: "AND" },
});
index.addAll(notes);

function search() {
  const found = index.search(input.value);
  results.replaceChildren(
    ...found.map(({ text }) => Object.assign(document.createElement("li"), { textContent: text })),
  );
}

input.addEventListener("input", search);
input.disabled = false;
