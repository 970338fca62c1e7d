/** Renames the labels of a corpus of entities, from stdin to stdout. */
import { createInterface } from "node:readline";

export const NUMERIC = ["DATE", "TIME", "MONEY", "PERCENT", "QUANTITY", "ORDINAL", "CARDINAL"];

/**
 * `labels` gives each new label, or a function from the entity's text to it. An empty one drops the entity.
 * `unlabelled` is what the corpus does not mark.
 */
export async function relabel(labels, unlabelled) {
  for await (const line of createInterface({ input: process.stdin })) {
    if (!line) continue;
    const { text, entities } = JSON.parse(line);
    const renamed = entities.map(({ start, end, label }) => {
      const name = labels[label] ?? label;
      return { start, end, label: typeof name === "string" ? name : name([...text].slice(start, end).join("")) };
    });
    console.log(JSON.stringify({ text, entities: renamed.filter(({ label }) => label), unlabelled }));
  }
}
