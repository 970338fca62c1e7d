import type { Document, Sentence } from "../src/document/document.js";

/** A stand-in for a parse of `text`: each list of forms is found in it in order, and hangs from its last word. */
export function parsed(text: string, ...sentences: string[][]): Document {
  let offset = 0;
  const toSentence = (forms: string[]): Sentence => {
    const words = forms.map((form, index) => {
      const start = text.indexOf(form, offset);
      if (start < 0) throw new Error(`${JSON.stringify(form)} is not in the text`);
      offset = start + form.length;
      const arc = index === forms.length - 1 ? { head: 0, deprel: "root" } : { head: forms.length, deprel: "dep" };
      return { id: index + 1, form, start, end: offset, lemma: form, upos: "X", feats: {}, ...arc };
    });
    return { start: words[0].start, end: offset, words };
  };
  return { text, sentences: sentences.map(toSentence) };
}

/** CoNLL-U from lines whose columns are written with spaces between them. `~` stands for a space inside a column. */
export function conllu(...lines: string[]): string {
  const row = (line: string): string => (line.startsWith("#") ? line : line.replaceAll(" ", "\t").replaceAll("~", " "));
  return `${lines.map(row).join("\n")}\n\n`;
}

export async function collect<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const all: Item[] = [];
  for await (const item of items) all.push(item);
  return all;
}
