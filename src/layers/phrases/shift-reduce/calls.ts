/** Runs the network on many prompts at once. */
import { idTensor, type Network, row } from "../../../runtime/network.js";
import type { Prompt } from "./prompts.js";

/** The most positions in one call of the network, unless one prompt has more. */
const POSITIONS_A_CALL = 2048;
const PADDING_STEP = 4;

/**
 * For each prompt, its row of each of the graph's outputs. Each of the `branches` continues it, unseen by the others. A
 * prompt is padded by its own length alone, and shares a call with others of that width, so its batch cannot change its
 * scores.
 */
export async function scorePrompts(
  network: Network,
  graph: string,
  prompts: Prompt[],
  branches: Prompt = [],
): Promise<Record<string, Float32Array>[]> {
  const byWidth = new Map<number, number[]>();
  prompts.forEach(({ length }, index) => {
    const width = PADDING_STEP * Math.ceil((length + branches.length) / PADDING_STEP);
    byWidth.get(width)?.push(index) ?? byWidth.set(width, [index]);
  });
  const scores: Record<string, Float32Array>[] = [];
  for (const [width, waiting] of byWidth) {
    while (waiting.length) {
      const batch = waiting.splice(0, Math.ceil(POSITIONS_A_CALL / width));
      const cells = batch.flatMap((index) => {
        const filled = [...prompts[index], ...branches];
        return Array.from({ length: width }, (_, position) => filled[position] ?? []);
      });
      const inputs = {
        ids: idTensor(cells.flat()),
        counts: idTensor(cells.map((cell) => cell.length)),
        lengths: idTensor(batch.map((index) => prompts[index].length)),
      };
      const [outputs] = await network.run(graph, [inputs]);
      batch.forEach((index, at) => {
        scores[index] = Object.fromEntries(Object.entries(outputs).map(([name, all]) => [name, row(all, at)]));
      });
    }
  }
  return scores;
}
