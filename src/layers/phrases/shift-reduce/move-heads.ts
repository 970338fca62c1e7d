/** Linear heads give the move. One pass scores the actions, and the labels that would follow either kind of reduction. */
import { IGNORED } from "../../../encoders/backbone.js";
import { labelIndex } from "../../../encoders/label-set.js";
import type { Speller } from "../markers.js";
import { scorePrompts } from "./calls.js";
import { best, type MoveOutput, promptExample } from "./move-output.js";
import { ACTIONS, type Grammar, labelsOf } from "./transitions.js";

export function moveHeads(grammar: Grammar, speller: Speller): MoveOutput {
  const labelOf = labelIndex(labelsOf(grammar));
  return {
    spec: { kind: "choices", actions: ACTIONS.length, labels: labelsOf(grammar).length },
    room: 1,

    example: (prompt, move) =>
      promptExample([...prompt, move.action === "shift" ? [] : speller.mark(move.action)], {
        action: [ACTIONS.indexOf(move.action)],
        label: [move.action === "shift" ? IGNORED : labelOf(move.label)],
      }),

    async choose(network, states, prompts) {
      const all = await scorePrompts(network, "choices", prompts, [speller.mark("reduce"), speller.mark("unary")]);
      return states.map((state, index) => {
        const scores = all[index];
        const action = best(state.actions(grammar), (each) => scores.actions[ACTIONS.indexOf(each)]);
        if (action === "shift") return { action };
        return { action, label: best(state.labels(action, grammar), (each) => scores[action][labelOf(each)]) };
      });
    },
  };
}
