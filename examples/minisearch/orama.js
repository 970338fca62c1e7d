// The same with Orama. Usage: node orama.js ja|zh|th QUERY...
import { create, insertMultiple, search } from "@orama/orama";
import { loadTokenizer } from "kugiri/tokenizer";
import { notes } from "./notes.js";

const [model, ...queries] = process.argv.slice(2);
const { terms } = await loadTokenizer(model);

// Orama takes a term for a prefix, and counts each match. With a closing space and no repeats, each matches once.
const tokenize = (text) => [...new Set(terms(text))].map((term) => `${term} `);
const tokenizer = { language: model, normalizationCache: new Map(), tokenize };
const index = create({ schema: { text: "string" }, components: { tokenizer } });
await insertMultiple(
  index,
  notes[model].map(({ text }) => ({ text })),
);

for (const query of queries) {
  const { hits } = await search(index, { term: query, threshold: 0 });
  for (const { document } of hits) console.log(`${query}\t${document.text}`);
}
