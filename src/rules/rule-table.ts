/** Where a language's words and sentences end. Each entry is the source of a regular expression. */
export interface RuleTable {
  /** Text that no word edge may cut. */
  uncut?: string;
  /** Text with a word edge on both sides. */
  apart?: string;
  /** Ends just before a dot that belongs to an abbreviation or a heading's number, and so ends no sentence. Flag `u`. */
  abbreviation?: string;
  /** Ends where a clause is complete, so that an emoji after it ends the sentence. */
  finishedClause?: string;
  /** Ends where a clause must go on, whatever emoji follows. */
  openClause?: string;
  /** Matches at a space that may end a sentence. */
  closingSpace?: string;
  /** Matches at a space that must end a sentence, if a word follows. */
  finalSpace?: string;
  /** Laughter, or a feeling named in brackets, which closes a sentence as an emoji does: （笑）. */
  remark?: string;
  /** Words that go on with the sentence after a stop, a quotation or an emoji, as in 本当？と聞いた. */
  continuation?: string;
  /** Ends where a quotation is announced, so that the sentence stops with it. */
  announcement?: string;
  /** Ends in a name whose last character is a stop. Flag `u`. */
  markedName?: string;
  /** What comes before and after an emoji that stands for a noun. */
  emojiAsNoun?: { before: string; after: string }[];
  /** The XPOS tags that suit whole spans, best first, among those that a model has. */
  xpos?: { name?: string[]; face?: string[]; symbol?: string[] };
}
