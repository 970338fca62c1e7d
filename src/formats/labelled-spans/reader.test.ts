import { expect, test } from "vitest";
import { DECLARATIONS } from "../../layers/layers.js";
import { readLabelledTexts } from "./reader.js";

/** Each text with its spans as `[text LABEL]`. */
async function read(content, onInvalid) {
  const texts = [];
  for await (const { text, spans } of readLabelledTexts(DECLARATIONS, [content.split("\n")], {
    file: "f",
    field: "entities",
    onInvalid,
  })) {
    texts.push(
      spans.reduceRight(
        (all, { start, end, label }) => `${all.slice(0, start)}[${all.slice(start, end)} ${label}]${all.slice(end)}`,
        text,
      ),
    );
  }
  return texts;
}

test.each([
  ["IOB2", "山田 B-PER\n花子 I-PER\n京都 B-LOC\n大阪 B-LOC\nへ O"],
  ["IOB1", "山田\tI-PER\n花子\tI-PER\n京都\tI-LOC\n大阪\tB-LOC\nへ\tO\n\t\n"],
  ["BIOES", "山田 B-PER\n花子 E-PER\n京都 S-LOC\n大阪 S-LOC\nへ O"],
  ["BILOU", "山田  B-PER \n花子  L-PER\n京都  U-LOC\n大阪  U-LOC\nへ    O"],
  ["BMES", "山 B_PER\n田 M_PER\n花 M_PER\n子 E_PER\n京 B_LOC\n都 E_LOC\n大 B_LOC\n阪 E_LOC\nへ O"],
  ["tags first", "B-PER\t山田\nI-PER\t花子\nB-LOC\t京都\nB-LOC\t大阪\nO\tへ"],
  ["quoted cells", '"山田花子"\t"B-PER"\n"京都"\t"B-LOC"\n"大阪"\t"B-LOC"\n"へ"\t"O"'],
  ["CSV", 'token,tag\n"山田",B-PER\n花子,I-PER\n京都,B-LOC\n大阪,B-LOC\nへ,O\n,'],
  [
    "CoNLL-2003",
    "-DOCSTART- -X- -X- O\n\n山田 N B-NP B-PER\n花子 N I-NP I-PER\n京都 N B-NP B-LOC\n大阪 N I-NP B-LOC\nへ P B-PP O",
  ],
  [
    "numbered rows",
    "# sent_id = 1\n1\t山田\tB-PER\tO\n2\t花子\tI-PER\tO\n3\t京都\tB-LOC\tO\n4\t大阪\tB-LOC\tO\n5\tへ\tO\tO",
  ],
])("%s", async (_, content) => expect(await read(content)).toEqual(["[山田花子 PER][京都 LOC][大阪 LOC]へ"]));

test.each([
  ["O B-PER\nHenry I-PER\n# O\n{ O", "[O Henry PER] # {"],
  ["New B-LOC\nYork I-LOC\nへ O\n行く O", "[New York LOC]へ行く"],
  ["C B-ORG\nN I-ORG\nN I-ORG\n说 O", "[CNN ORG]说"],
  ["สมชาย\tB-PER\n \tI-PER\nใจดี\tI-PER\n<_>\tO\nมา\tO", "[สมชาย ใจดี PER] มา"],
  ["# text = Hi, Ann!\nHi O\n, O\nAnn B-PER\n! O", "Hi, [Ann PER]!"],
])("the text of %j", async (content, wanted) => expect(await read(content)).toEqual([wanted]));

test("JSON lines count code points, in objects or in triples", async () => {
  const lines = ['{"text":"𠮷田と猫","entities":[{"start":3,"end":4,"label":"B"},{"start":0,"end":2,"label":"A"}]}'];
  lines.push("", '{"text":"𠮷田","entities":[[1,2,"A"]]}');
  expect(await read(lines.join("\n"))).toEqual(["[𠮷田 A]と[猫 B]", "𠮷[田 A]"]);
});

test("a parse that carries the gold spans along is read for its own", async () => {
  const gold = { text: "猫だ", entities: [{ start: 0, end: 1, label: "A" }] };
  const parse = (sentence) => JSON.stringify({ ...gold, sentences: [{ start: 0, end: 2, words: [], ...sentence }] });
  expect(await read(parse({ entities: [] }))).toEqual(["猫だ"]);
  await expect(read(parse({}))).rejects.toThrow("--add entities");
});

test.each([
  ["猫 O\n\n犬 O\n鳥 PER\n\n魚 O", /^f:4: "鳥 PER" has no tag in column 2/],
  ["猫 N B-NP O\n\n犬 N B-NP\n\n魚 N B-NP O", /^f:3: .* has no tag in column 4/],
  [
    '{"text":"猫","entities":[]}\n{"text":"𠮷","entities":[[0,2,"A"]]}\n{"text":"魚","entities":[]}',
    /^f:2: .*code points/,
  ],
])("a fault is placed, and spoils only its text: %j", async (content, message) => {
  const faults = [];
  expect(await read(content, (fault) => faults.push(fault.message))).toEqual(["猫", "魚"]);
  expect(faults).toEqual([expect.stringMatching(message)]);
  await expect(read(content)).rejects.toThrow(message);
});

const conllu = (...words) =>
  words.map(([form, misc], at) => `${at + 1}\t${form}${"\t_".repeat(7)}\t${misc}`).join("\n");

test.each([
  ["kugiri", ["NE=B-PERSON|SpaceAfter=No", "NE=I-PERSON", "NE=B-GPE"]],
  ["GiNZA", ["SpaceAfter=No|NP_B|NE=B-PERSON|ENE=B-Person", "NP_I|NE=I-PERSON|ENE=I-Person", "NE=B-GPE|ENE=B-City"]],
  ["Megagon's GSD", ["SpaceAfter=No|NE=B-PERSON", "NE=L-PERSON", "NE=U-GPE"]],
])("reads CoNLL-U as %s writes it, with the sentences that have no entity", async (_, tags) => {
  const named = conllu(...["山田", "花子", "京都"].map((form, index) => [form, tags[index]]));
  const content = `# newdoc\n\n# text = O\n${conllu(["O", "_"])}\n\n${named}\n\n${conllu(["雨", "NE=O"])}`;
  expect(await read(content)).toEqual(["O", "[山田花子 PERSON] [京都 GPE]", "雨"]);
});

test("ten columns with one of bare tags are IOB", async () => {
  expect(await read(conllu(["京都", "B-GPE"], ["へ", "O"]))).toEqual(["[京都 GPE]へ"]);
});

test("CoNLL-U with no entities at all is refused, and a broken row is named", async () => {
  await expect(read(conllu(["雨", "ENE=B-City"]))).rejects.toThrow(/^f: this CoNLL-U marks no entities.*NE=O/);
  await expect(read(`${conllu(["雨", "NE=O"])}\n\n${conllu(["風", "_"])}\n2\tだ`)).rejects.toThrow(/^f:4: /);
});
