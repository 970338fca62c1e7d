import Papa from "papaparse";
import stringWidth from "string-width";
import { describe, expect, test } from "vitest";
import { collect, conllu, parsed } from "../../test/documents.js";
import { fromConllu, readConllu, toConllu } from "../library.js";
import { countMatches, matchesToCsv, search, toConcordance } from "./library.js";

const TREEBANK = conllu(
  "# sent_id = s1",
  "1 猫 猫 NOUN 名詞-普通名詞 Number[psor]=Sing 5 nsubj:outer _ Number[psor]=Plur|Reading=ネコ|SpaceAfter=No",
  "2 が が ADP _ _ 1 case _ SpaceAfter=No",
  "3 パン パン NOUN _ _ 5 obj _ Gloss=a\\pb|SpaceAfter=No",
  "4 を を ADP _ _ 3 case _ SpaceAfter=No",
  "5 食べ 食べる VERB _ _ 0 root _ Inflection=連用形-一般|Norm=食う|SpaceAfter=No",
  "6 ない ない AUX _ Polarity=Neg 5 aux _ SpaceAfter=No",
  '7 (%") (%") SYM _ _ 5 punct _ _',
);
const documents = fromConllu(TREEBANK);
const forms = async (pattern, input = documents) =>
  (await collect(search(pattern, input))).map(({ nodes }) =>
    Object.values(nodes)
      .map(({ form }) => form)
      .join(" "),
  );
const refusal = (pattern, input = documents) => forms(pattern, input).catch((error) => error);
const flat = (count, form = "あ") => parsed(form.repeat(count), new Array(count).fill(form));

test.each([
  ['V [lemma="食べる"]; V -[obj]-> O } without { V -[nsubj]-> S', ["食べ パン"]],
  ["V -[obj]-> O } without { V -[1=nsubj]-> S", []],
  ["V -[obj]-> O } without { V -[obj]-> Other", ["食べ パン"]],
  ["V -[obj]-> O } without { V -[obj]-> *", []],
  ["V -[obj]-> O } pattern { O < P", ["食べ パン を"]],
  ["V -[1=nsubj, 2=outer]-> S", ["食べ 猫"]],
  ["V -[nsubj:outer]-> S", ["食べ 猫"]],
  ["V->O;O<P;P[lemma=を]", ["食べ パン を"]],
  ['% a comment }\r\n  X [upos=NOUN] % another\r\n  X -> P\n\n  P.form = "が";', ["猫 が"]],
  ["A -[root]-> V", ["__0__ 食べ"]],
  ["X [!upos]", ["__0__"]],
  ["X [xpos=名詞-普通名詞]", ["猫"]],
  ["X [xpos<>x]", ["猫"]],
  ['X [reading="ネコ"]', ["猫"]],
  ['X [norm="食う", inflection=re"連用形.*", deprel=root, id=5, head=0]', ["食べ"]],
  ["X [Polarity=*]", ["ない"]],
  ["X [Number__psor=Sing]", ["猫"]],
  ['X [Gloss="a|b"]', ["パン"]],
  ["X [upos, !SpaceAfter]", ['(%")']],
  ["X [constructor]", []],
  ['X [form="(%\\")"]', ['(%")']],
  [`X [form="${"パン".normalize("NFD")}"]`, ["パン"]],
  ['X [form=re"パ"]', []],
  ['X [form=re".", upos=NOUN]', ["猫"]],
  ['X [form=re"\\(猫\\|パ.\\)"]', ["猫", "パン"]],
  [String.raw`X [form=re"\\(猫\\|パ.\\)"]`, ["猫", "パン"]],
  [String.raw`X [form=re"パ\\."]`, []],
  [String.raw`X [form=re".*\".*"]`, ['(%")']],
  ["X [Number__psor=Sing, __MISC__Number__psor=Plur]", ["猫"]],
  ["X [__MISC__Polarity]", []],
  ['X [form=re"(猫|パ.)"]', ["猫", "パン"]],
  ['X [form=re"(.*)\\|猫"]', ["猫", '(%")']],
  ['X [form=re"\\p{Katakana}{2}"]', ["パン"]],
  ['X [form=re"[(].*"]', ['(%")']],
])("pattern { %s }", async (clauses, expected) => {
  expect(await forms(`pattern { ${clauses} }`)).toEqual(expected);
});

test("a parse has the MISC keys that its CoNLL-U has", async () => {
  const document = parsed("猫が 鳴く", ["猫", "が", "鳴く"]);
  document.sentences[0].bunsetsu = [
    { start: 0, end: 2, head: 1 },
    { start: 3, end: 5, head: -1 },
  ];
  for (const input of [document, fromConllu(toConllu(document))]) {
    expect(await forms("pattern { X [BunsetuBILabel=B] }", input)).toEqual(["猫", "鳴く"]);
    expect(await forms("pattern { X [upos, !SpaceAfter] }", input)).toEqual(["が"]);
  }
});

describe("a refusal marks its place", () => {
  test.each([
    ["pattern { X [] } ‸with { X -> Y }", '"with"'],
    ["‸global { is_tree }", '"global"'],
    ["pattern { ‸e: X -> Y }", "named edges"],
    ["pattern { X ‸->> Y }", "dominance"],
    ["pattern { X -> Y‸$ }", "non-injective"],
    ["pattern { X [upos=A]‸|[upos=B] }", "disjunction"],
    ["pattern { X [form=‸/a/i] }", "/…/"],
    ["pattern { X -> Y; ‸length(X,Y) = 2 }", "distances"],
    ["pattern { X ‸>> Y }", "> and >>"],
    ["pattern { X -[‸E:nsubj]-> Y }", "enhanced"],
    ["pattern { X -[1=a, ‸kind=b]-> Y }", "edge feature kind"],
    ['pattern { ‸meta.text = "a" }', "metadata"],
    ["pattern { X []; X.id ‸< 3 }", "numbers"],
    ["pattern { X [‸textform=a] }", "Use form"],
    ['pattern { X [‸lema="猫"] }', "Write lemma"],
    ["pattern { X []; X.lemma = ‸words.lemma }", "Lexicons"],
    ["pattern { X [] } without { Y [] } without { ‸Y.form = a }", "No node is named Y"],
    ["pattern { X [form=‸“猫”] }", "straight double quotes"],
    ['pattern { X [form=‸"猫] }', "never closed"],
    ['pattern { X [form=‸re"(a"] }', "missing closing"],
    ['pattern { X [form=‸re"(a)\\1"] }', "Back references"],
    ["pattern { X [upos‸!=A] }", "<>"],
    ["pattern { X [] ‸Y [] }", '";"'],
    ["pattern { * -> ‸* }", "node's name"],
    ["pattern { ‸行う -[obj]-> O }", 'X [lemma="行う"]'],
    ["pattern { V -> ‸é }", "ASCII"],
    ["pattern { X []‸", "ends where"],
    ["‸X [upos=NOUN]", "pattern { … }"],
    ["‸", "pattern { … }"],
  ])("%s", async (marked, cause) => {
    const { message } = await refusal(marked.replace("‸", ""));
    expect(message).toContain(`pattern:1:${marked.indexOf("‸") + 1}: `);
    expect(message.split("\n")[0]).toContain(cause);
  });

  test("under wide characters, on its own line, and harmlessly", async () => {
    const { code, message } = await refusal('pattern {\n\tV [lemma="食べる\x1b"] ?\n}');
    expect(code).toBe("bad-pattern");
    expect(message.split("\n").slice(1)).toEqual(['   V [lemma="食べる\\u001b"] ?', `${" ".repeat(28)}^`]);
  });
});

describe("limits", () => {
  test.each([
    ["pattern { A []; B []; C []; D [] }", flat(40), "100,000 matches"],
    ["pattern { A [] } without { B << C; C << D; D << E; E << F; F << B }", flat(100), "10,000,000 steps"],
    [`pattern { A [form=re"${"a{1000}".repeat(11)}"] }`, flat(1), "10,000 instructions"],
    [`pattern { A [form=${new Array(11).fill('re"a{1000}"').join("|")}] }`, flat(1), "10,000 instructions"],
    [`pattern { A [form=re"(${"ab".repeat(1000)}){1000}"] }`, flat(1), "over 200,000"],
    ['pattern { A [form=re".*a.{900}"] }', flat(1, "a".repeat(20_000)), "10,000,000 steps"],
    [`pattern { ${Array.from({ length: 101 }, (_, index) => `N${index} []`).join(";")} }`, flat(1), "100 nodes"],
    [" ".repeat(100_001), flat(1), "100,000 characters"],
  ])("case %# is refused", async (pattern, input, limit) => {
    expect(await refusal(pattern, input)).toMatchObject({
      code: "search-limit",
      message: expect.stringContaining(limit),
    });
  });

  test("an expression that would backtrack for ever just fails", async () => {
    expect(await forms('pattern { A [form=re"(a+)+b"] }', flat(1, "a".repeat(5000)))).toEqual([]);
  });

  test("a joined pattern stays within them on a very long sentence", async () => {
    expect(await forms("pattern { H -[dep]-> A; A < B } without { B -> C }", flat(20_000))).toHaveLength(19_998);
  });
});

test("matches come before the input ends, with their line", async () => {
  function* endless() {
    for (;;) yield ["1\t猫\t_\t_\t_\t_\t0\troot\t_\t_", ""];
  }
  const ids = [];
  for await (const { id } of search('pattern { X [form="猫"] }', readConllu(endless()))) if (ids.push(id) === 3) break;
  expect(ids).toEqual(["1", "3", "5"]);
});

test("counts put the commonest first", async () => {
  expect(await countMatches("pattern { H [upos]; H -[^aux|punct]-> D }", documents, "H.upos,D.Reading")).toEqual([
    { count: 2, value: "NOUN\t_" },
    { count: 1, value: "VERB\t_" },
    { count: 1, value: "VERB\tネコ" },
  ]);
  await expect(countMatches("pattern { V [] } without { V -> O }", [], "O.lemma")).rejects.toThrow("It has: V.");
});

test.each([[null], ["猫"], [[{ text: "猫" }]], [{ text: "", sentences: [{ start: 0, end: 0, words: [{}] }] }]])(
  "%j is no input",
  async (input) => expect(await refusal("pattern { X [] }", input)).toMatchObject({ code: "bad-input" }),
);

describe("the concordance", () => {
  const lines = async (pattern, input) =>
    toConcordance(await collect(search(pattern, input)))
      .split("\n")
      .slice(0, -1);

  test("aligns the first matched word, and is harmless", async () => {
    const before = [[], ["cat"], ["猫", "😀"], ["\x1b[2J\u202e"], new Array(30).fill("長い"), ["長".repeat(99)]];
    const input = before.map((words) => parsed(`${words.join("")}が`, [...words, "が"]));
    const shown = await lines('pattern { X [form="が"] }', input);
    expect(shown.map((line) => stringWidth(line.slice(0, line.indexOf("[が]"))))).toEqual(before.map(() => 24));
    expect(shown[3]).toContain("\\u001b[2J\\u202e[が]");
  });

  test("shows every matched word, however far apart", async () => {
    const words = ["猫", ...new Array(50).fill("と"), "犬", "だ"];
    const [line] = await lines('pattern { A [form="犬"]; B [form="猫"] }', parsed(words.join(""), words));
    expect(line.trim()).toMatch(/^\[猫\]とととと…とととと\[犬\]だ +1$/);
  });
});

test.each(["=1+1", "+1", "-1", "@A1", "＝1", " =1", "\t1", "=1\n+1"])("%j is no formula in CSV", async (form) => {
  const csv = matchesToCsv(await collect(search("pattern { X [upos] }", parsed(form, [form]))));
  const [row] = Papa.parse(csv, { header: true, delimiter: ",", newline: "\n" }).data;
  expect([row["X.form"], row["X.lemma"], row.text]).toEqual(new Array(3).fill(`'${form}`));
});
