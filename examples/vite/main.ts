import { load, toConllu } from "kugiri";

const input = document.querySelector("textarea") as HTMLTextAreaElement;
const progress = document.querySelector("progress") as HTMLProgressElement;
const output = document.querySelector("pre") as HTMLPreElement;

const ja = await load("ja", { onProgress: ({ loaded, total }) => Object.assign(progress, { value: loaded / total }) });

async function show(): Promise<void> {
  const parsed = await ja.parse(input.value);
  if (parsed.text === input.value) output.textContent = toConllu(parsed);
}

input.addEventListener("input", show);
await show();
