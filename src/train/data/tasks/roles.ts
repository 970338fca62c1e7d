import type { Document } from "../../../document/document.js";
import { KugiriError } from "../../../document/errors.js";
import { scoreCases } from "../../../eval/cases.js";
import { scoreRoles } from "../../../eval/roles.js";
import { fromCasesLine, type GoldPredicate, holdsCases } from "../../../formats/roles/cases.js";
import { readRoles } from "../../../formats/roles/reader.js";
import { readText } from "../../../io/lines.js";
import type { Figures, TaskData } from "./task-data.js";

type Annotate = Parameters<TaskData["score"]>[1];

/** A corpus has either roles and frames on given words, or the cases of raw text. */
export const roles: TaskData = {
  format: "roles",
  metrics: ["Mean", "Roles", "RolesMacro", "Frames", "Cases", "OvertRecall", "DepRecall", "ZeroRecall"],
  async *read(file, onInvalid) {
    // An array on one line may be longer than `readLines` allows.
    const lines = (await readText(file)).split("\n");
    if (holdsCases(lines.find((line) => line.trim()) ?? "")) yield* readCases(lines, file, onInvalid);
    else for await (const { document } of readRoles([lines], { file, onInvalid, answers: true })) yield document;
  },
  score: (gold, annotate) => (gold[0]?.sentences[0].words.length ? roleFigures : caseFigures)(gold, annotate),
};

function* readCases(lines: string[], file: string, onInvalid: (error: KugiriError) => void): Generator<Document> {
  for (const [index, line] of lines.entries()) {
    try {
      const read = line.trim() ? fromCasesLine(line) : undefined;
      if (read && !read.fragment) yield read.document;
    } catch (error) {
      if (!(error instanceof KugiriError)) throw error;
      onInvalid(error.at({ file, line: index + 1 }));
    }
  }
}

/** On the gold words and the span of each predicate. Checkpoints are chosen by the mean of the two heads. */
async function roleFigures(gold: Document[], annotate: Annotate): Promise<Figures> {
  const system = structuredClone(gold);
  for (const sentence of system.flatMap(({ sentences }) => sentences)) {
    sentence.predicates = sentence.predicates?.map(({ start, end }) => ({ start, end, frame: "", args: [] }));
  }
  await annotate(system);
  const { Roles, RolesMacro, Frames } = scoreRoles(gold, system);
  const figures = { Roles: Roles.f1, RolesMacro: RolesMacro.f1 };
  return Frames ? { Mean: (Roles.f1 + Frames.f1) / 2, ...figures, Frames: Frames.f1 } : figures;
}

/** From raw text, each gold sentence given as one. */
async function caseFigures(gold: Document[], annotate: Annotate): Promise<Figures> {
  const system = gold.map(({ text }): Document => ({ text, sentences: [{ start: 0, end: text.length, words: [] }] }));
  await annotate(system);
  const { Cases, ByKind } = scoreCases(
    gold.map(({ sentences }) => sentences[0].predicates as GoldPredicate[]),
    system.map(({ sentences }) => sentences[0].predicates ?? []),
  );
  const { overt, dep, zero } = ByKind;
  return { Cases: Cases.f1, OvertRecall: overt.recall, DepRecall: dep.recall, ZeroRecall: zero.recall };
}
