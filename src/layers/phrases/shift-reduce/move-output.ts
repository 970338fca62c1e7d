import type { Example, Spec } from "../../../encoders/backbone.js";
import type { Network } from "../../../runtime/network.js";
import type { Prompt } from "./prompts.js";
import type { Move, ParserState } from "./transitions.js";

/** How a network gives the move that follows a prompt. */
export interface MoveOutput {
  /** Its kind of network, and the sizes that are particular to that. */
  spec: Spec;
  /** The most positions that it adds to a prompt. */
  room: number;
  example(prompt: Prompt, move: Move): Example;
  /** A legal move for each state. */
  choose(network: Network, states: ParserState[], prompts: Prompt[]): Promise<Move[]>;
}

export function best<Choice>(choices: Choice[], score: (choice: Choice) => number): Choice {
  return choices.reduce((winner, choice) => (score(choice) > score(winner) ? choice : winner));
}

export function promptExample(cells: Prompt, targets: Example["fields"]): Example {
  const fields = { ids: cells.flat(), counts: cells.map((cell) => cell.length), ...targets };
  return { fields, cost: cells.length, length: cells.length };
}
