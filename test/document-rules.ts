import assert from "node:assert/strict";
import type { Document } from "../src/document/document.js";
import { tokensOf } from "../src/document/tokens.js";
import { graphemeEnds } from "../src/tokenizer/units/graphemes.js";

/** Throws unless a parse of `text` keeps the rules in docs/library.md. */
export function assertDocumentRules(document: Document, text: string): void {
  assertWordRules(document, text);
  for (const { words } of document.sentences) {
    assert.equal(words.filter(({ head }) => head === 0).length, 1);
    for (const word of words) {
      assert.equal(word.head === 0, word.deprel === "root");
      for (let [at, steps] = [word.id, 0]; at !== 0; at = words[at - 1].head as number) {
        assert.ok(steps++ < words.length, "the heads form a cycle");
      }
    }
  }
}

/** Those of the rules that need no tree. */
export function assertWordRules(document: Document, text: string): void {
  assert.equal(document.text, text);
  assert.deepEqual(JSON.parse(JSON.stringify(document)), document);
  const edges = new Set(graphemeEnds(text));
  let done = 0;
  for (const sentence of document.sentences) {
    const { words } = sentence;
    assert.deepEqual([sentence.start, sentence.end], [words[0].start, words.at(-1)?.end]);
    for (const token of tokensOf(sentence)) {
      const [{ start, end }] = token.words;
      assert.match(text.slice(done, start), /^\p{White_Space}*$/u, "text is lost");
      assert.ok(start >= done && end > start, "words overlap");
      assert.equal(text.slice(start, end), token.form);
      assert.ok(edges.has(end), `a word ends inside a grapheme cluster at ${end}`);
      done = end;
    }
    words.forEach((word, index) => {
      assert.equal(word.id, index + 1);
      assert.ok(word.upos && word.confidence !== undefined && word.confidence >= 0 && word.confidence <= 1);
    });
  }
  assert.match(text.slice(done), /^\p{White_Space}*$/u, "text is lost");
}
