import { loadTokenizer } from "kugiri/tokenizer";
import MiniSearch from "minisearch";
import { notes } from "./notes.js";

/** Indexes a model's notes, and gives a function from a query to the texts that it finds. */
export async function openSearch(model) {
  const tokenizer = await loadTokenizer(model);
  const index = new MiniSearch({
    fields: ["text"],
    storeFields: ["text"],
    tokenize: (text) => tokenizer.terms(text),
    searchOptions: { combineWith: "AND" },
  });
  index.addAll(notes[model]);
  return (query) => index.search(query).map(({ text }) => text);
}
