import { KugiriError } from "kugiri/tokenizer";

/** Answers `?text=…` with its words. */
export function answer(tokenizer, request) {
  const text = new URL(request.url).searchParams.get("text");
  if (text === null) return Response.json({ error: "Give the text as ?text=…" }, { status: 400 });
  try {
    return Response.json(tokenizer.tokenize(text).map(({ form, lemma, reading }) => ({ form, lemma, reading })));
  } catch (error) {
    if (!(error instanceof KugiriError)) throw error;
    return Response.json({ error: error.message }, { status: 400 });
  }
}
