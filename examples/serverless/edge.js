// An edge function, as on Cloudflare Workers. It has no disk, so it reads the model from its static assets.
import { loadTokenizer } from "kugiri/tokenizer";
import { answer } from "./answer.js";

let ja;

export default {
  async fetch(request, env) {
    // Assets can be read only during a request. Later requests find the tokenizer loaded.
    ja ??= await loadTokenizer((path) => env.ASSETS.fetch(new URL(`/models/ja/${path}`, request.url)));
    return answer(ja, request);
  },
};
