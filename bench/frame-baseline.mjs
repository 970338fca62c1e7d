// The accuracy of giving each predicate the frame that its spelling most often has in training.
// Run `npm run build` first. Usage: node bench/frame-baseline.mjs TRAIN.jsonl TEST.jsonl
import { readText } from "../dist/io/lines.js";

/** @type {(file: string) => Promise<{spelling: string, frame: string}[]>} */
async function predicates(file) {
  const all = (await readText(file)).trim().split("\n");
  return all.map((line) => {
    const { lemma, surface, frameID } = JSON.parse(line).predicate;
    return { spelling: (lemma ?? surface).toLowerCase(), frame: String(frameID) };
  });
}

/** @type {(frames: string[]) => string} */
function commonest(frames) {
  const counts = new Map();
  for (const frame of frames) counts.set(frame, (counts.get(frame) ?? 0) + 1);
  return [...counts].reduce((best, each) => (each[1] > best[1] ? each : best))[0];
}

const [train, test] = await Promise.all(process.argv.slice(2, 4).map(predicates));
const seen = new Map();
for (const { spelling, frame } of train) seen.get(spelling)?.push(frame) ?? seen.set(spelling, [frame]);
const guesses = new Map([...seen].map(([spelling, frames]) => [spelling, commonest(frames)]));
const otherwise = commonest(train.map(({ frame }) => frame));
const right = test.filter(({ spelling, frame }) => (guesses.get(spelling) ?? otherwise) === frame).length;
console.log(`Most frequent frame: ${((100 * right) / test.length).toFixed(2)}% of ${test.length} predicates`);
