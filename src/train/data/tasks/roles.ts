import { scoreRoles } from "../../../eval/roles.js";
import { readRoles } from "../../../formats/roles/reader.js";
import { readText } from "../../../io/lines.js";
import type { TaskData } from "./task-data.js";

/** Scored on the gold words and the span of each predicate. Checkpoints are chosen by the mean of the two heads. */
export const roles: TaskData = {
  format: "roles",
  metrics: ["Mean", "Roles", "RolesMacro", "Frames"],
  async *read(file, onInvalid) {
    // An array on one line may be longer than `readLines` allows.
    const lines = [(await readText(file)).split("\n")];
    for await (const { document } of readRoles(lines, { file, onInvalid, answers: true })) yield document;
  },
  async score(gold, annotate) {
    const system = structuredClone(gold);
    for (const sentence of system.flatMap(({ sentences }) => sentences)) {
      sentence.predicates = sentence.predicates?.map(({ start, end }) => ({ start, end, frame: "", args: [] }));
    }
    await annotate(system);
    const { Roles, RolesMacro, Frames } = scoreRoles(gold, system);
    const figures = { Roles: Roles.f1, RolesMacro: RolesMacro.f1 };
    return Frames ? { Mean: (Roles.f1 + Frames.f1) / 2, ...figures, Frames: Frames.f1 } : { ...figures };
  },
};
