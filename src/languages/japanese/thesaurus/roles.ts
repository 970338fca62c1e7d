/** The role of each argument, and its name, from the frame and the argument's case in the active voice. */
import { ranked, vote } from "./likeness.js";
import type { NounClass } from "./noun-classes.js";
import { hasObject, type Sense } from "./senses.js";
import { type Entry, OUTER_SUBJECT, QUOTATION } from "./thesaurus.js";
import { AFFECTED, CAUSER, type Phrase } from "./voice.js";

export interface NamedFrame {
  name?: string;
  /** Its roles, each in words. */
  roles: Record<string, string>;
  /** The roles that each case has in the frame's examples, commonest first. */
  cases: Record<string, string[]>;
}

export interface NamedRole {
  role: string;
  name: string;
}

/** The corpus's case for a phrase of time, whatever its particle. */
export const TIME = "時間";

/** The cases under which the thesaurus may have the same argument. */
const LIKE_CASES: Record<string, string[]> = {
  へ: ["に"],
  に: ["へ", "と"],
  [QUOTATION]: ["を"],
  まで: ["に"],
  に対して: ["に"],
  にとって: ["に"],
  について: ["を"],
  に関して: ["について", "を"],
  として: ["と"],
  より: ["から"],
  において: ["で"],
  と: [QUOTATION, "に"],
};

const ROLE_NAMES: Record<string, string> = {
  Arg0: "動作主",
  Arg1: "対象",
  [CAUSER]: "使役者",
  [AFFECTED]: "影響を受ける人",
  ArgM_TMP: "時",
  ArgM_LOC: "場所",
  ArgM_MNS: "手段",
  ArgM_CAU: "原因",
  ArgM_DIR: "方向",
  ArgM_PRX: "連語",
  ArgM_MNR: "様態",
  ArgM_EXT: "程度",
  ArgM_PRP: "目的",
};
/** What a case means when the frame does not say. */
const CASE_NAMES: Record<string, string> = {
  [OUTER_SUBJECT]: "主題",
  に: "相手・着点",
  へ: "着点",
  まで: "着点",
  から: "起点",
  より: "基準",
  と: "相手",
  [QUOTATION]: "内容",
  として: "資格",
  について: "話題",
  に関して: "話題",
  に対して: "相手",
  にとって: "立場",
};
const CIRCUMSTANCES: Record<NounClass, string> = {
  time: "ArgM_TMP",
  place: "ArgM_LOC",
  cause: "ArgM_CAU",
  agent: "ArgM_MNS",
  thing: "ArgM_MNS",
};
const CORE = ["を", "が", "に"];

export interface Clause {
  /** In the active voice. */
  phrases: Phrase[];
  /** Its predicate is a verb, whose subject acts unless an example says otherwise. */
  acts: boolean;
  sense?: Sense;
  frame?: NamedFrame;
  classOf: (noun: string) => NounClass;
}

/** A numbered role goes to one argument at most, and を, が and に choose first. */
export function rolesOf(clause: Clause): NamedRole[] {
  const { phrases, frame } = clause;
  const rank = ({ case: name }: Phrase): number => (CORE.includes(name) ? CORE.indexOf(name) : CORE.length);
  const roles = new Map<Phrase, string>();
  const taken = new Set<string>();
  for (const phrase of phrases.toSorted((a, b) => rank(a) - rank(b))) {
    let role = "ArgM_ADV";
    for (const each of candidates(phrase, clause)) {
      if (taken.has(each)) continue;
      role = each;
      break;
    }
    roles.set(phrase, role);
    if (/^Arg\d/.test(role)) taken.add(role);
  }
  return phrases.map((phrase) => {
    const role = roles.get(phrase) as string;
    const byCase = role === "ArgM_DIR" ? CASE_NAMES[phrase.case] : undefined;
    return { role, name: frame?.roles[role] ?? byCase ?? ROLE_NAMES[role] ?? CASE_NAMES[phrase.case] ?? "付加語" };
  });
}

/** From the predicate's own examples, then from the frame's, and then from the case alone. */
function* candidates(phrase: Phrase, clause: Clause): Generator<string> {
  const { acts, sense, frame, classOf } = clause;
  const { case: name, noun } = phrase;
  if (name === CAUSER || name === AFFECTED) yield name;
  if (name === TIME || name === "までに") yield "ArgM_TMP";
  if ((name === "から" || name === "まで" || name === "より") && phrase.nounClass() === "time") yield "ArgM_TMP";
  if (name === "で" || name === "において" || name === "によって") {
    const unlike = sense?.examples.some(({ args }) =>
      args.some((arg) => arg.case === "で" && classOf(arg.noun) !== phrase.nounClass()),
    );
    if (sense && !unlike) yield* sense.rolesOf({ case: "で", noun });
    yield name === "において" && phrase.nounClass() !== "time" ? "ArgM_LOC" : CIRCUMSTANCES[phrase.nounClass()];
  }
  // With no object, a quotation is what is said, though some examples make it a gloss on that.
  const said = name === QUOTATION && sense?.examples.length && !hasObject(clause.phrases) ? ["を"] : [];
  for (const each of [...said, name, ...(LIKE_CASES[name] ?? [])]) {
    const roles = sense?.rolesOf({ case: each, noun }) ?? [];
    if (each === "が" && roles.length && needsOtherSubject(phrase, roles[0], clause)) {
      yield* frame?.cases[each]?.filter((role) => !isForPerson(role, frame)) ?? [];
    }
    yield* roles;
  }
  // The frame also holds verbs that differ in voice, such as 壊す and 壊れる.
  const others =
    sense?.examples.flatMap(({ args }) => args.flatMap((arg) => (arg.case === name ? [] : [arg.role]))) ?? [];
  if (frame)
    yield* (frame.cases[name] ?? []).filter(
      (role) => !others.includes(role) && (role !== "Arg0" || name.startsWith("が")),
    );

  if (name === "が") yield* acts ? ["Arg0", "Arg1"] : ["Arg1", "Arg0"];
  if (name === "を" || name === QUOTATION) yield "Arg1";
  if (name === "を") yield "Arg2";
  if (name === "に" && phrase.nounClass() === "time") yield "ArgM_TMP";
  if ((name === "に" || name === "へ" || name === "と") && !frame?.roles.Arg2) yield "Arg2";
  if (name === "に" && phrase.nounClass() === "place") yield "ArgM_LOC";
  if (name === "へ" || name === "から" || name === "まで") yield "ArgM_DIR";
}

function isForPerson(role: string, frame?: NamedFrame): boolean {
  return frame?.roles[role]?.endsWith("人") === true;
}

/**
 * Whether the examples of an intransitive sense give its subject a role for people, and this subject is of another class.
 * A place, such as a country, counts as a person if it acts.
 */
function needsOtherSubject(subject: Phrase, role: string, { acts, sense, frame }: Clause): boolean {
  if (!isForPerson(role, frame) || !sense?.examples.length || sense.examples.some(({ args }) => hasObject(args)))
    return false;
  return subject.nounClass() !== "agent" && !(acts && subject.nounClass() === "place");
}

/** For each frame, the `cases` of a `NamedFrame`. */
export function rolesByCase(entries: Entry[]): Map<string, NamedFrame["cases"]> {
  const frames = new Map<string, Map<string, Map<string, number>>>();
  for (const { frame, args } of entries.flatMap(({ examples }) => examples)) {
    const cases = frames.get(frame) ?? new Map();
    frames.set(frame, cases);
    for (const arg of args) {
      if (!cases.has(arg.case)) cases.set(arg.case, new Map());
      vote(cases.get(arg.case), arg.role, 1);
    }
  }
  const listed = (cases: Map<string, Map<string, number>>): NamedFrame["cases"] =>
    Object.fromEntries(Array.from(cases, ([name, votes]) => [name, ranked(votes)]));
  return new Map(Array.from(frames, ([frame, cases]) => [frame, listed(cases)]));
}
