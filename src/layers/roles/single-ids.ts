import type { Document } from "../../document/document.js";
import type { Backbone } from "../../encoders/backbone.js";
import { questionEncoder } from "./encoding.js";

/** `Only_UniID` as a filter on a corpus: the documents in which every word has one token id. */
export async function withSingleIds(documents: Document[], backbone: Backbone): Promise<Document[]> {
  const encode = questionEncoder(backbone, { treatment: "Only_UniID", cases: [] });
  const kept: Document[] = [];
  for (const document of documents) {
    let single = true;
    for (const { words } of document.sentences) {
      single &&= (await encode({ forms: words.map(({ form }) => form), predicate: { first: 0, last: 0 } })).single;
    }
    if (single) kept.push(document);
  }
  return kept;
}
