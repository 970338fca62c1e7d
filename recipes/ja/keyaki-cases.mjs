/**
 * Turns the grammatical functions of arguments/ja-keyaki into surface cases, where the one fixes the other. Each
 * predicate says under `labelled` which cases those are. The result is model-labelled.
 */
import { createInterface } from "node:readline";

function casesOf({ start, end, type, args, outside }, characters) {
  const particleOf = (arg) => (arg.kind === "overt" ? characters[arg.end] : undefined);
  const having = (name) => args.filter((arg) => arg.case === name);
  const subjects = having("SBJ");
  const objects = having("OB1");
  const inner = having("SBJ2");
  // In 彼に英語がわかる the subject is not the phrase with が.
  const oddSubject = subjects.some((arg) => ["に", "を", "で"].includes(characters[arg.end]) && arg.kind !== "dep");
  const objectWithGa = objects.some((arg) => particleOf(arg) === "が" || (type !== "verb" && particleOf(arg) !== "を"));
  const stative = /^(?:でき|出来|わか|分か|あ[るりっ]|要|見え|聞こえ)/.test(characters.slice(start, end).join(""));
  if (oddSubject || objectWithGa || (stative && objects.length)) return { args: [], labelled: [] };

  const as = (name) => (arg) => ({ ...arg, case: name });
  const nominative = inner.length ? inner : subjects;
  const accusative = objects.filter((arg) => !["に", "と", "へ"].includes(characters[arg.end]) || arg.start > start);
  const dative = [...having("LGS"), ...having("OB2")].filter(
    (arg) => particleOf(arg) === "に" && characters[arg.end + 1] !== "よ",
  );
  const knowsSubject = nominative.length || outside.includes("SBJ");
  const knowsObject = accusative.length === objects.length && (objects.length || !outside.includes("OB1"));
  return {
    args: [
      ...nominative.map(as("ガ")),
      ...accusative.map(as("ヲ")),
      ...dative.map(as("ニ")),
      ...(inner.length ? subjects.map(as("ガ２")) : []),
    ],
    labelled: [
      ...(knowsSubject ? ["ガ", "ガ２"] : []),
      ...(dative.length ? ["ニ"] : []),
      ...(knowsObject ? ["ヲ"] : []),
    ],
  };
}

for await (const line of createInterface({ input: process.stdin })) {
  if (!line) continue;
  const { text, predicates } = JSON.parse(line);
  const characters = [...text];
  const turned = predicates.map((predicate) => ({ ...predicate, ...casesOf(predicate, characters) }));
  console.log(JSON.stringify({ text, predicates: turned }));
}
