/** Writes the sentences of everyday-cases.txt as a corpus of cases, each several times with other words drawn. */
import { readFileSync } from "node:fs";

const DRAWS = 12;
const CASES = { が: "ガ", を: "ヲ", に: "ニ", 主: "ガ２" };

let state = 1;
function draw(choices) {
  state = (Math.imul(state, 1103515245) + 12345) >>> 0;
  return choices[(state >>> 16) % choices.length];
}

function labelled(line) {
  let text = "";
  const heads = [];
  const marked = [];
  for (const [, head, predicate, cases, plain] of line.matchAll(/\[(.+?)\]|\{(.+?):(.*?)\}|(.)/g)) {
    const start = text.length;
    text += head ?? predicate ?? plain;
    if (head) heads.push({ start, end: text.length });
    if (predicate) marked.push({ start, end: text.length, cases });
  }
  const predicates = marked.map(({ start, end, cases }) => {
    const args = Array.from(cases.matchAll(/(\D)(\d)/g), ([, name, head]) => ({
      case: CASES[name],
      ...heads[head - 1],
    }));
    return { start, end, args, labelled: Object.values(CASES) };
  });
  return { text, predicates };
}

for (const line of readFileSync(new URL("./everyday-cases.txt", import.meta.url), "utf8").split("\n")) {
  if (!line || line.startsWith("#")) continue;
  const drawn = Array.from({ length: DRAWS }, () => line.replace(/\((.+?)\)/g, (_, words) => draw(words.split("|"))));
  for (const each of new Set(drawn)) console.log(JSON.stringify(labelled(each)));
}
