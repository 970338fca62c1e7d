/** The language model writes the move with its own output layer, as in the paper: the action, and then the label. */
import { z } from "zod";
import { KugiriError } from "../../../document/errors.js";
import { labelIndex } from "../../../encoders/label-set.js";
import type { TransformerBackbone } from "../../../encoders/transformer-backbone.js";
import type { Network } from "../../../runtime/network.js";
import { spell } from "../markers.js";
import { scorePrompts } from "./calls.js";
import { best, type MoveOutput, promptExample } from "./move-output.js";
import type { Prompt } from "./prompts.js";
import { ACTIONS, type Grammar, labelsOf, type Move } from "./transitions.js";

const spellings = z.array(z.array(z.int()).min(1));
/** The tokens of each of `ACTIONS` and of `labelsOf`. A label ends in the separator, so that `S` cannot pass for `SBAR`. */
export const answersSchema = z.object({ actions: spellings, labels: spellings });
export type Answers = z.infer<typeof answersSchema>;

export async function learnAnswers(backbone: TransformerBackbone, grammar: Grammar): Promise<Answers> {
  async function spelt(names: readonly string[], end: number[]): Promise<number[][]> {
    const all = await Promise.all(names.map(async (name) => [...(await spell(backbone, name)), ...end]));
    for (const [index, ids] of all.entries()) {
      const other = all.findIndex((longer, at) => at !== index && ids.every((id, place) => longer[place] === id));
      if (other < 0) continue;
      const reason = `The backbone's tokenizer cannot tell "${names[index]}" from "${names[other]}"`;
      throw new KugiriError("bad-recipe", `${reason}, so the model cannot write them. Leave out "output: tokens".`);
    }
    return all;
  }
  return { actions: await spelt(ACTIONS, []), labels: await spelt(labelsOf(grammar), [backbone.special.separator]) };
}

export function writtenMoves(grammar: Grammar, { actions, labels }: Answers): MoveOutput {
  const labelOf = labelIndex(labelsOf(grammar));
  const tokens = [...new Set([...actions, ...labels].flat())];
  const longest = (all: number[][]): number => Math.max(...all.map(({ length }) => length));
  const actionIds = (action: Move["action"]): number[] => actions[ACTIONS.indexOf(action)];
  const labelIds = (label: string): number[] => labels[labelOf(label)];

  return {
    spec: { kind: "answers", tokens },
    room: longest(actions) + longest(labels) - 1,

    example(prompt, move) {
      const answer = [...actionIds(move.action), ...(move.action === "shift" ? [] : labelIds(move.label))];
      return promptExample(continued(prompt, answer.slice(0, -1)), { answer });
    },

    async choose(network, states, prompts) {
      const chosen = await write(
        network,
        tokens,
        states.map((state, index) => ({ prompt: prompts[index], choices: state.actions(grammar), idsOf: actionIds })),
      );
      const named = await write(
        network,
        tokens,
        chosen.map((action, index) => ({
          prompt: continued(prompts[index], actionIds(action)),
          choices: action === "shift" ? [] : states[index].labels(action, grammar),
          idsOf: labelIds,
        })),
      );
      return chosen.map((action, index) => (action === "shift" ? { action } : { action, label: named[index] }));
    },
  };
}

function continued(prompt: Prompt, ids: number[]): Prompt {
  return [...prompt, ...ids.map((id) => [id])];
}

interface Question<Choice> {
  prompt: Prompt;
  choices: Choice[];
  idsOf(choice: Choice): number[];
}

/**
 * Greedy decoding that is held to each question's choices. The network runs only where those that are left part ways.
 * `tokens` are the ids that it scores, in order.
 */
async function write<Choice>(network: Network, tokens: number[], questions: Question<Choice>[]): Promise<Choice[]> {
  const unsettled = (): Question<Choice>[] => questions.filter(({ choices }) => choices.length > 1);
  for (let open = unsettled(); open.length; open = unsettled()) {
    const written = open.map(({ choices, idsOf }) => sharedStart(choices.map(idsOf)));
    const prompts = open.map(({ prompt }, index) => continued(prompt, written[index]));
    const outputs = await scorePrompts(network, "answers", prompts);
    for (const [index, question] of open.entries()) {
      const next = (choice: Choice): number => question.idsOf(choice)[written[index].length];
      const token = best(question.choices.map(next), (id) => outputs[index].scores[tokens.indexOf(id)]);
      question.choices = question.choices.filter((choice) => next(choice) === token);
    }
  }
  return questions.map(({ choices }) => choices[0]);
}

function sharedStart([first, ...others]: number[][]): number[] {
  return first.slice(
    0,
    first.findIndex((id, place) => others.some((ids) => ids[place] !== id)),
  );
}
