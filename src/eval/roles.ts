import type { Document, Predicate, Sentence, Span } from "../document/document.js";
import { excerpt, KugiriError, type Place } from "../document/errors.js";
import { type Counts, LabelCounts, type Score, scoreCounts, type Tallies, Tally } from "./score.js";

export interface RoleScores {
  /** Exact labelled spans, micro-averaged. */
  Roles: Score;
  /** The means over the roles that either side uses. */
  RolesMacro: Score;
  /** When the predicates are given, all three are the accuracy. Absent if the gold side names no frame. */
  Frames?: Score;
  Predicates: Score;
  ByRole: Record<string, Score & Counts>;
}

/** A predicate with its spans counted in characters other than white space, so that word cuts do not matter. */
interface Item {
  key: string;
  frame: string;
  args: Map<string, string>;
}

type Side = "gold" | "system";

/** A predicate that waits for a partner from the other side. */
interface Waiting {
  item: Item;
  /** Its place in the tallies. */
  row: number;
}

/**
 * Predicates pair up when their sentences and spans are the same, in order where several are. The arguments and frame
 * of one with no partner are errors. A system sentence that `gold` lacks is refused; `locate` places its document.
 */
export function scoreRoles(gold: Document[], system: Document[], locate?: (index: number) => Place): RoleScores {
  const tally = new RoleTally();
  for (const document of gold) tally.addGold(document);
  for (const [index, document] of system.entries()) tally.addSystem(document, locate?.(index));
  return tally.scores();
}

/**
 * Takes the documents of the two sides in any interleaving in which a text comes first from the gold side. It keeps the
 * gold texts, and the predicates that have no partner yet.
 */
export class RoleTally {
  private readonly roles: Tally;
  private readonly frames: Tally;
  private readonly predicates: Tally;
  private readonly byRole = new LabelCounts();
  /** Files have a line for each predicate, so neighbouring sentences with the same text are one row. */
  private readonly last = { gold: { row: -1, characters: " " }, system: { row: -1, characters: " " } };
  private readonly firstRows = new Map<string, number>();
  private readonly waiting = { gold: new Map<string, Waiting[]>(), system: new Map<string, Waiting[]>() };

  constructor(bySentence = false) {
    [this.roles, this.frames, this.predicates] = Array.from({ length: 3 }, () => new Tally(bySentence));
  }

  /** Whether more gold should come before this document of the system: it must, or few predicates will then wait. */
  needsGold({ text, sentences }: Document): boolean {
    if (this.last.gold.row <= this.last.system.row) return true;
    return sentences.some((sentence) => sentence.predicates?.length && !this.firstRows.has(squeezed(text, sentence)));
  }

  addGold({ text, sentences }: Document): void {
    for (const sentence of sentences) {
      const characters = squeezed(text, sentence);
      const row = this.advance("gold", characters);
      for (const tally of [this.roles, this.frames, this.predicates]) tally.add(row, {});
      if (!this.firstRows.has(characters)) this.firstRows.set(characters, row);
      for (const item of itemsOf(text, sentence)) {
        this.count({ item, row }, "gold");
        this.pair("gold", characters, { item, row });
      }
    }
  }

  addSystem({ text, sentences }: Document, place?: Place): void {
    for (const sentence of sentences) {
      const characters = squeezed(text, sentence);
      const row = this.firstRows.get(characters);
      this.advance("system", characters);
      for (const item of itemsOf(text, sentence)) {
        if (row === undefined) {
          const reason = `the sentence ${excerpt(characters)} is not in the gold file. Score files of the same text.`;
          throw new KugiriError("different-text", reason, place);
        }
        this.pair("system", characters, { item, row });
      }
    }
  }

  /** Call it once both sides have ended. */
  scores(): RoleScores {
    for (const unpaired of this.waiting.system.values()) for (const each of unpaired) this.count(each, "system");
    this.waiting.system.clear();
    const ByRole = this.byRole.scores();
    const each = Object.values(ByRole);
    const mean = (name: keyof Score): number => each.reduce((sum, score) => sum + score[name] / each.length, 0);
    const { Frames } = this.tallies();
    return {
      Roles: scoreCounts(this.roles.total),
      RolesMacro: { precision: mean("precision"), recall: mean("recall"), f1: mean("f1") },
      ...(Frames && { Frames: scoreCounts(Frames.total) }),
      Predicates: scoreCounts(this.predicates.total),
      ByRole,
    };
  }

  tallies(): Tallies {
    const { roles, frames, predicates } = this;
    return { Roles: roles, ...(frames.total.gold > 0 && { Frames: frames }), Predicates: predicates };
  }

  private advance(side: Side, characters: string): number {
    const { row, characters: before } = this.last[side];
    this.last[side] = { row: characters === before ? row : row + 1, characters };
    return this.last[side].row;
  }

  private pair(side: Side, characters: string, arrived: Waiting): void {
    const key = `${arrived.item.key} ${characters}`;
    const [own, others] = [this.waiting[side], this.waiting[side === "gold" ? "system" : "gold"]];
    const partner = others.get(key)?.shift();
    if (!partner) return void (own.get(key)?.push(arrived) ?? own.set(key, [arrived]));
    if (!others.get(key)?.length) others.delete(key);
    const [{ item: wanted, row }, { item }] = side === "gold" ? [arrived, partner] : [partner, arrived];
    this.count({ item, row }, "system");
    const args = new Map([...item.args].filter(([span, role]) => wanted.args.get(span) === role));
    this.count({ item: { ...item, frame: item.frame === wanted.frame ? item.frame : "", args }, row }, "correct");
  }

  private count({ item: { frame, args }, row }: Waiting, side: keyof Counts): void {
    this.predicates.add(row, { [side]: 1 });
    if (frame) this.frames.add(row, { [side]: 1 });
    this.roles.add(row, { [side]: args.size });
    for (const role of args.values()) this.byRole.count(role, side);
  }
}

function squeezed(text: string, { start, end }: Span): string {
  return text.slice(start, end).replace(/\s/g, "");
}

function itemsOf(text: string, sentence: Sentence): Item[] {
  const before = [0];
  for (let unit = sentence.start; unit < sentence.end; unit++) {
    before.push(before[before.length - 1] + Number(!/\s/.test(text[unit])));
  }
  const keyOf = ({ start, end }: Span): string => `${before[start - sentence.start]}-${before[end - sentence.start]}`;
  return (sentence.predicates ?? []).map((predicate: Predicate) => {
    const args = new Map(predicate.args.map((arg) => [keyOf(arg), arg.role]));
    return { key: keyOf(predicate), frame: predicate.frame, args };
  });
}
