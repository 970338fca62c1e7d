import type { Multiword, Sentence, Word } from "./document.js";

/** What is written as one string: a multiword token, or a word outside any. `words` share its span. */
export interface Token {
  form: string;
  misc?: string;
  words: Word[];
  multiword?: Multiword;
}

export function tokensOf({ words, multiwords = [] }: Sentence): Token[] {
  const tokens: Token[] = [];
  for (let index = 0, next = 0; index < words.length; ) {
    const word = words[index];
    if (multiwords[next]?.first === word.id) {
      const multiword = multiwords[next++];
      tokens.push({ form: multiword.form, misc: multiword.misc, words: words.slice(index, multiword.last), multiword });
      index = multiword.last;
    } else {
      tokens.push({ form: word.form, misc: word.misc, words: [word] });
      index++;
    }
  }
  return tokens;
}
