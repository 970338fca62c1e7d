// @module-tag slow
import { once } from "node:events";
import { cpSync } from "node:fs";
import { get } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { fromConllu, load, toCabocha, toConllu, toCsv, toSvg } from "../src/index.js";
import { kugiri, root, scratch } from "./cli.js";
import { conllu } from "./documents.js";
import { udvalidate } from "./reference-tools.js";
import { serve } from "./serving.js";

const TEXT = "どこの村でも当然だった。";
const FRIEND = "http://localhost:5173";
const ja = await load("ja");
const server = await serve("--model", "ja", "--allow-origin", FRIEND, "--allow-host", "parser.test");
afterAll(() => server.child.kill("SIGKILL"));

const call = (path: string, init?: RequestInit) => fetch(server.url + path, init);
const post = (body: object, init?: RequestInit, { url } = server) =>
  fetch(`${url}/parse`, { method: "POST", body: JSON.stringify(body), ...init });

describe("the JSON API", () => {
  test("listens on loopback, and gives 20 clients each the parse of its own text", async () => {
    expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
    const texts = Array.from({ length: 20 }, (_, client) => `${client}人が来た。`.repeat(client === 7 ? 90 : 1));
    const replies = await Promise.all(texts.map(async (text) => (await post({ text })).json()));
    expect(replies).toEqual(await ja.parseAll(texts));
  });

  test("takes several texts, layers, formats and offsets", async () => {
    const documents = await ja.parseAll([TEXT, "", "𠮷だ"], { add: ["bunsetsu"] });
    const texts = documents.map(({ text }) => text);
    expect(await (await post({ texts, add: ["bunsetsu"] })).json()).toEqual(documents);
    expect(await (await post({ texts, format: "svg" })).text()).toBe(toSvg(documents));
    expect(await (await post({ text: TEXT, format: "cabocha" })).text()).toBe(toCabocha(documents[0]));
    expect((await (await post({ text: "𠮷だ", offsets: "codepoints" })).json()).sentences[0].end).toBe(2);
  });

  test("gives a long text, and many batches of short ones, the library's parse", async () => {
    const texts = [...Array(400).fill(TEXT), `${TEXT}${" ".repeat(50_000)}${TEXT}`, "", TEXT];
    expect(await (await post({ texts })).json()).toEqual(await ja.parseAll(texts));
    expect(await (await post({ texts: [] })).json()).toEqual([]);
  });

  test.each([
    ["json", "application/json"],
    ["mecab", "text/plain; charset=utf-8"],
    ["csv", "text/csv; charset=utf-8"],
    ["ruby", "text/html; charset=utf-8"],
    ["svg", "image/svg+xml; charset=utf-8"],
  ])("sends %s as %s", async (format, type) => {
    const { status, headers } = await post({ text: TEXT, format });
    expect([status, headers.get("content-type"), headers.get("x-content-type-options")]).toEqual([
      200,
      type,
      "nosniff",
    ]);
  });

  test("sends a page back with the ruby of a reader's level", async () => {
    const reply = await post({ text: "<b>犬と猫</b>", input: "html", format: "ruby", grade: 1 });
    expect(await reply.text()).toBe("<b>犬と<ruby>猫<rt>ねこ</rt></ruby></b>");
    expect((await post({ text: TEXT, grade: 1 })).status).toBe(400);
  });

  test("sends a table with one header, and the rows that were asked for", async () => {
    const texts = ["東京へ行く。", "大阪だ。"];
    const reply = await post({ texts, format: "csv", rows: "entities" });
    const expected = toCsv(await ja.parseAll(texts, { add: ["entities"] }), { rows: "entities" });
    expect(Buffer.from(await reply.arrayBuffer()).toString()).toBe(expected);
  });

  test("names the text that is at fault", async () => {
    const reply = await post({ texts: [TEXT, "a ".repeat(2000)], input: "words" });
    expect([reply.status, (await reply.json()).error.message]).toEqual([400, expect.stringMatching(/^texts\[1\]: /)]);
  });

  test("refuses a sentence of very long words", async () => {
    const reply = await post({ text: `${"食べる".repeat(23)} `.repeat(1400), input: "words" });
    expect([reply.status, (await reply.json()).error.code]).toEqual([400, "sentence-too-long"]);
  });

  test("draws a picture whose size is far beyond that of JSON", async () => {
    const text = "あ。".repeat(3000);
    const add = ["phrases"] as const;
    expect(await (await post({ text, add, format: "svg" })).text()).toBe(toSvg(await ja.parse(text, { add })));
  });

  test("refuses a reply that is out of all proportion to its request", async () => {
    // The roles format repeats the sentence for each predicate.
    const text = "走っ て 食べ て ".repeat(250);
    const reply = await post({ text, input: "words", format: "roles" });
    expect([reply.status, (await reply.json()).error.code]).toEqual([413, "reply-too-large"]);
  });

  test.each([
    ['{"text": ', "not JSON"],
    ["[]", "expected object"],
    ['{"text": 5}', '"text" is wrong'],
    ["{}", 'either "text" or "texts"'],
    ['{"text": "a", "dictionary": "words.csv"}', "dictionary"],
    ['{"text": "a", "add": ["sentiment"]}', "bunsetsu"],
    ['{"text": "a", "model": "./models/ja"}', "Choose from: ja."],
    ['{"text": "a", "model": "__proto__"}', "Choose from: ja."],
    [JSON.stringify({ text: "a ".repeat(2000), input: "words" }), "2000 words"],
    [Buffer.from('{"text": "\x91\xba"}', "latin1"), "UTF-8"],
  ])("answers malformed request %# with 400 and the cause", async (body, cause) => {
    const reply = await call("/parse", { method: "POST", body });
    expect([reply.status, (await reply.json()).error.message]).toEqual([400, expect.stringContaining(cause)]);
  });

  test("takes a body of 2 MiB and answers a larger one with 413, sent whole or in chunks", async () => {
    const body = JSON.stringify({ text: TEXT, format: "words" });
    const padded = (extra: number) => body + " ".repeat(2 ** 21 + extra - Buffer.byteLength(body));
    const streamed = { body: new Blob([padded(1e6)]).stream(), duplex: "half" };
    const statuses = [];
    for (const init of [{ body: padded(1) }, { body: padded(2e7) }, streamed, { body: padded(0) }]) {
      statuses.push((await post({}, init)).status);
    }
    expect(statuses).toEqual([413, 413, 413, 200]);
  });

  test("describes every call that it has, with no loose reference", async () => {
    const api = await (await call("/openapi.json")).json();
    for (const [, name] of JSON.stringify(api).matchAll(/"\$ref":"([^"]*)"/g)) {
      expect(api).toHaveProperty(name.split("/").slice(1));
    }
    expect(Object.keys(api.paths)).toEqual(["/parse", "/health", "/models/index.json", "/models", "/process"]);
    const [{ words }] = (await ja.parse(TEXT)).sentences;
    expect(Object.keys(api.components.schemas.Word.properties)).toEqual(expect.arrayContaining(Object.keys(words[0])));
  });

  test("serves only the files that the viewer needs", async () => {
    const paths = [
      "/",
      "/models/ja/model.json",
      "/models/th/model.json",
      "/models/ja/..%2f..%2fpackage.json",
      "/parse",
    ];
    const replies = await Promise.all(paths.map((path) => call(path, { method: "HEAD" })));
    expect(replies.map(({ status }) => status)).toEqual([200, 200, 404, 404, 405]);
    expect((await call("/", { headers: { "if-none-match": replies[0].headers.get("etag") ?? "" } })).status).toBe(304);
  });
});

describe("other sites", () => {
  test.each([
    [{ host: "other.test" }, 403],
    [{ origin: "https://other.test" }, 403],
    [{ origin: "null" }, 403],
    [{ "sec-fetch-site": "cross-site" }, 403],
    [{ host: "parser.test:80" }, 200],
    [{ host: "[::1]:8080", origin: "http://[::1]:8080" }, 200],
    [{ origin: FRIEND, "sec-fetch-site": "same-site" }, 200],
  ])("a request with %j gets %i", async (headers, status) => {
    const [reply] = await once(get(`${server.url}/process?tokenizer&data=a`, { headers }), "response");
    expect(reply.resume().statusCode).toBe(status);
    expect(reply.headers["access-control-allow-origin"]).toBe(Object.values(headers).find((value) => value === FRIEND));
  });
});

describe("UDPipe's calls", () => {
  const ALL = { tokenizer: "", tagger: "", parser: "" };
  const send = (fields: Record<string, string>) =>
    call("/process", { method: "POST", body: new URLSearchParams(fields) });
  const result = async (fields: Record<string, string>): Promise<string> => (await (await send(fields)).json()).result;
  const rows = (text: string) => text.split("\n").filter((line) => /^\d/.test(line));
  const column = (text: string, index: number) => rows(text).map((row) => row.split("\t")[index]);

  test("lists the models", async () => {
    const models = { ja: ["tokenizer", "tagger", "parser"] };
    expect(await (await call("/models", { method: "POST" })).json()).toEqual({ models, default_model: "ja" });
  });

  test("reads a query, a form, an upload and a MIME message alike", async () => {
    const data = "50%の村でも当然だった。";
    const upload = new FormData();
    for (const step of Object.keys(ALL)) upload.set(step, "");
    upload.set("data", new Blob([`\ufeff${data}`]), "input.txt");
    const part = ([name, value]: string[]) =>
      `--====1==\r\nContent-Type: text/plain; charset="utf-8"\r\nMIME-Version: 1.0\r\nContent-Disposition: form-data; name="${name}"\r\nContent-Transfer-Encoding: 8bit\r\n\r\n${value}\r\n`;
    const mime = `${Object.entries({ ...ALL, data })
      .map(part)
      .join("")}--====1==--\r\n`;
    const typed = (type: string, body: string) =>
      call("/process", { method: "POST", headers: { "content-type": type }, body });
    const replies = await Promise.all([
      call(`/process?tokenizer&tagger&parser&model=japanese-gsd-ud-2.12-230717&data=${encodeURIComponent(data)}`),
      typed("application/x-www-form-urlencoded", `tokenizer=&tagger=&parser=&data=${data}`),
      call("/process", { method: "POST", body: upload }),
      typed('multipart/form-data; boundary="====1=="', mime),
    ]);
    const expected = `# newdoc\n# newpar\n${toConllu(await ja.parse(data))}`;
    for (const reply of replies) {
      expect(await reply.json()).toEqual({ model: "ja", acknowledgements: expect.any(Array), result: expected });
    }
  });

  test("follows the tokenizer's options", async () => {
    const data = "𠮷田が来た。\r\n\r\n村だ\n町だ\n";
    const text = await result({ ...ALL, data, tokenizer: "presegmented;ranges;normalized_spaces" });
    const ranges = column(text, 9).map(
      (misc) => /^(?:(?!Spaces)[^|]+\|)*TokenRange=(\d+):(\d+)$/.exec(misc) as string[],
    );
    expect(ranges.map(([, start, end]) => [...data].slice(Number(start), Number(end)).join(""))).toEqual(
      column(text, 1),
    );
    expect(text.match(/# (newpar|sent_id.*)/g)?.join()).toBe(
      "# newpar,# sent_id = 1,# newpar,# sent_id = 2,# sent_id = 3",
    );
    expect(udvalidate(text)).toBe("");
  });

  test("changes only the columns of the steps that are asked for", async () => {
    const data = conllu(
      "# sent_id = s",
      "# text = 村だ",
      "1 村 L X T A=B 2 dep _ SpaceAfter=No",
      "2 だ L X T _ 0 root _ K=V",
    );
    const given = fromConllu(data)[0];
    const parsed = toConllu(await ja.parse(given));
    expect(await result({ data })).toBe(data);
    expect(await result({ data, tagger: "none", parser: "none" })).toBe(data);
    const [tagged, attached] = [await result({ data, tagger: "" }), await result({ data, parser: "" })];
    expect([column(tagged, 3), column(tagged, 7)]).toEqual([column(parsed, 3), ["dep", "root"]]);
    expect([column(attached, 3), column(attached, 7)]).toEqual([["X", "X"], column(parsed, 7)]);
    expect(new Set(column(await result({ data: TEXT, tokenizer: "" }), 3))).toEqual(new Set(["_"]));
  });

  test("reads and writes the horizontal and vertical formats", async () => {
    const [horizontal, vertical] = ["New\u00a0York の\n村\n", "New York\nの\n\n村\n\n"];
    expect(await result({ data: horizontal, input: "horizontal", output: "vertical", parser: "" })).toBe(vertical);
    const data = "New York\tPROPN\r\nの\r\n\r\n\r\n村";
    expect(await result({ data, input: "vertical", output: "horizontal" })).toBe(horizontal);
  });

  test.each([
    ["tokenizer", '"data" is required'],
    ["data=a&model=czech", "Choose from: ja."],
    ["data=a&output=constructor", "conllu, horizontal, vertical"],
    ["data=a&tokenizer=fast", "presegmented"],
    ["data=a&tagger", "data:1: "],
    ["tokenizer&data=%91%BA", "UTF-8"],
  ])("answers %s with 400 and the cause", async (query, cause) => {
    const reply = await call(`/process?${query}`);
    expect([reply.status, await reply.text()]).toEqual([400, expect.stringContaining(cause)]);
  });
});

test("a URL that is not percent-encoded gets 400 and the cause", async () => {
  const socket = connect(Number(new URL(server.url).port), "127.0.0.1");
  socket.write("GET /process?tokenizer&data=村 HTTP/1.1\r\nhost: localhost\r\n\r\n");
  expect((await socket.toArray()).join("")).toMatch(/^HTTP.1.1 400 .*percent-encoded/s);
});

test("a port that is taken is refused with advice", async () => {
  const { status, stderr } = await kugiri(["serve", "--model", "ja", "--port", new URL(server.url).port]);
  expect([status, stderr]).toEqual([1, expect.stringContaining("Choose another --port")]);
});

describe("a user's own model", () => {
  const folder = join(scratch(), "mine");
  cpSync(join(root, "models/ja"), folder, { recursive: true });
  const [{ task, graphs }] = ja.manifest.components;
  const files = ["model.json", `${task}/${Object.values(graphs)[0][0]}`];

  test.each([
    [[], 404, false],
    [["--share-models"], 200, true],
  ])("with the flags %j parses, and its files get %i", async (flags, status, browser) => {
    const own = await serve("--model", folder, "--model", "th", ...flags);
    try {
      const statusOf = async (path) => (await fetch(`${own.url}/models/${path}`, { method: "HEAD" })).status;
      for (const file of files) expect(await statusOf(`mine/${file}`)).toBe(status);
      expect(await statusOf("th/model.json")).toBe(200);
      expect(await (await fetch(`${own.url}/models/index.json`)).json()).toMatchObject([
        { name: "mine", browser, api: true },
        { name: "th", browser: true },
      ]);
      const ruby = await post({ text: "ข้าว", model: "th", format: "ruby" }, {}, own);
      expect([ruby.status, (await ruby.json()).error.code]).toEqual([400, "no-readings"]);
      expect(await (await post({ text: TEXT }, {}, own)).json()).toEqual(await ja.parse(TEXT));
    } finally {
      own.child.kill("SIGKILL");
    }
  });
});
