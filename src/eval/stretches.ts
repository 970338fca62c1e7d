/** Reads two corpora of one text side by side, so that a scorer never holds more than a few sentences. */

/** Texts that are equal in NFC are equal in NFD, and there no character reaches across a token's edge. */
export function comparableCharacters(text: string): string {
  return text.replace(/\p{White_Space}/gu, "").normalize("NFD");
}

/** A sentence or a text of one side. */
export interface Piece {
  /** As `comparableCharacters` gives them. */
  characters: string;
  /** Whether it must be scored together with the piece before it. */
  joins?: boolean;
}

export interface Stretch<Item> {
  gold: Item[];
  system: Item[];
  /** Whether the two sides have other characters, or one has ended. Such a stretch is the last. */
  differs: boolean;
}

/** The shortest runs of pieces that end at the same character on both sides. */
export async function* stretches<Item extends Piece>(
  gold: AsyncGenerator<Item>,
  system: AsyncGenerator<Item>,
): AsyncGenerator<Stretch<Item>> {
  const sources = [gold, system];
  try {
    const next: (Item | undefined)[] = [(await gold.next()).value, (await system.next()).value];
    while (next[0] || next[1]) {
      const taken: Item[][] = [[], []];
      /** The characters of each side that the other has not yet reached. */
      let ahead = ["", ""];
      let differs = false;
      do {
        for (const side of [0, 1].filter((each) => !ahead[each])) {
          const piece = next[side];
          if (!piece) continue;
          taken[side].push(piece);
          ahead[side] = piece.characters;
          next[side] = (await sources[side].next()).value;
        }
        const shared = Math.min(ahead[0].length, ahead[1].length);
        differs = ahead[0].slice(0, shared) !== ahead[1].slice(0, shared);
        ahead = ahead.map((characters) => characters.slice(shared));
        differs ||= ahead.some((characters, side) => characters && !next[1 - side]);
      } while (!differs && (ahead[0] || ahead[1] || next[0]?.joins || next[1]?.joins));
      yield { gold: taken[0], system: taken[1], differs };
      if (differs) return;
    }
  } finally {
    for (const source of sources) await source.return(undefined);
  }
}

/** The items of two sources in pairs. Once one has ended, its side is undefined. */
export async function* inStep<Gold, System>(
  gold: AsyncGenerator<Gold>,
  system: AsyncGenerator<System>,
): AsyncGenerator<[Gold | undefined, System | undefined]> {
  try {
    for (;;) {
      const [wanted, found] = [await gold.next(), await system.next()];
      if (wanted.done && found.done) return;
      yield [wanted.value, found.value];
    }
  } finally {
    for (const source of [gold, system]) await source.return(undefined);
  }
}
