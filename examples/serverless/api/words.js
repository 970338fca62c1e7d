// A function for Node, as on Vercel, whose tracer finds the model in kugiri's package.
import { loadTokenizer } from "kugiri/tokenizer";
import { answer } from "../answer.js";

const ja = await loadTokenizer("ja");

export function GET(request) {
  return answer(ja, request);
}
