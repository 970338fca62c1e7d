// Usage: node search.js ja|zh|th QUERY...
import { openSearch } from "./open-search.js";

const [model, ...queries] = process.argv.slice(2);
const search = await openSearch(model);

for (const query of queries) {
  for (const text of search(query)) console.log(`${query}\t${text}`);
}
