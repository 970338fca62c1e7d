/**
 * Turns the grammatical functions of arguments/ja-keyaki into surface cases, where the one fixes the other. Each
 * predicate says under `labelled` which cases those are. The result is model-labelled.
 */
import { createInterface } from "node:readline";

const STATIVE = /^(?:でき|出来|わか|分か|あ[るりっ]|要|見え|聞こえ)/;
/** What follows a verb that joins its clause to the next. */
const CHAINED = /^(?:し|さ?れ|られ|さ?せ)?(?:[てで](?![いおあしくみもゆきこ])|、|ながら|ず)/;

const having = ({ args }, name) => args.filter((arg) => arg.case === name);
const as = (name) => (arg) => ({ ...arg, case: name });

/** The treebank leaves out the subject of a clause that shares it with the clause around it. */
function sharedSubjects(predicate, all, characters) {
  const { start, end, type, args, outside } = predicate;
  const chained = type === "verb" && CHAINED.test(characters.slice(end, end + 5).join(""));
  if (!chained || outside.includes("SBJ") || args.some((arg) => arg.start > start)) return [];
  const around = all.find((each) => each.start > start && having(each, "SBJ").some((arg) => arg.end < start));
  return around ? having(around, "SBJ").map((arg) => ({ ...arg, kind: "zero" })) : [];
}

function casesOf(predicate, all, characters) {
  const { start, end, type, outside } = predicate;
  const marked = (particles) => (arg) => arg.start < start && particles.includes(characters[arg.end]);
  const own = having(predicate, "SBJ");
  const subjects = own.length ? own : sharedSubjects(predicate, all, characters);
  const objects = having(predicate, "OB1");
  // In 彼に英語がわかる the subject has に. In 彼は英語がわかる it stands outside the phrase with が.
  if (own.some(marked("にをで"))) return { args: [], labelled: [] };
  const inner = [...having(predicate, "SBJ2"), ...objects.filter(marked("が"))];
  if (inner.length) {
    return { args: [...inner.map(as("ガ")), ...subjects.map(as("ガ２"))], labelled: ["ガ", "ガ２", "ヲ"] };
  }
  const stative = type !== "verb" || STATIVE.test(characters.slice(start, end).join(""));
  if (stative && !objects.every(marked("を"))) return { args: [], labelled: [] };

  const accusative = objects.filter((arg) => !marked("にとへ")(arg));
  const dative = [...having(predicate, "LGS"), ...having(predicate, "OB2")].filter(
    (arg) => marked("に")(arg) && characters[arg.end + 1] !== "よ",
  );
  // An omitted subject may well be the sentence's topic.
  const hasTopic = all.some((each) => having(each, "SBJ").some((arg) => "はも".includes(characters[arg.end])));
  const knowsSubject = subjects.length || (outside.includes("SBJ") && !hasTopic);
  const knowsObject = accusative.length === objects.length && (objects.length || !outside.includes("OB1"));
  return {
    args: [...subjects.map(as("ガ")), ...accusative.map(as("ヲ")), ...dative.map(as("ニ"))],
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
  const turned = predicates.map((predicate) => ({ ...predicate, ...casesOf(predicate, predicates, characters) }));
  console.log(JSON.stringify({ text, predicates: turned }));
}
