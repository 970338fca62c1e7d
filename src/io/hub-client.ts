/**
 * Requests to the Hugging Face Hub. undici does the retries and the proxies.
 *
 * `@huggingface/hub` has neither, needs the Hub's API, which mirrors lack, and cannot read its cache offline.
 * `huggingface_hub` has them all, but would make every command on a tokenizer need Python.
 */
import { type Dispatcher, EnvHttpProxyAgent, fetch, type Response, RetryAgent } from "undici";
import { KugiriError } from "../document/errors.js";
import { accessToken, hubEndpoint, offlineVariable, proxyFor } from "./hub-environment.js";

const MOST_REDIRECTS = 10;
/** How long the Hub may stay silent, in milliseconds. */
const SILENCE = 30_000;
/** Waits double from a second, unless the Hub names one. A machine that is offline fails at once. */
const RETRIES = {
  maxRetries: 5,
  minTimeout: 1000,
  maxTimeout: 300_000,
  errorCodes: ["ECONNRESET", "EPIPE", "UND_ERR_SOCKET"],
};

export function isCommit(revision: string): boolean {
  return /^[0-9a-f]{40}$/.test(revision);
}

/** Asks for the files of the model `name`. Close it after use. */
export class HubClient {
  private readonly direct: Dispatcher;
  private readonly retrying: Dispatcher;

  constructor(readonly name: string) {
    const offline = offlineVariable();
    if (offline) throw this.unreachable(`${offline} is set`);
    const proxies = { httpProxy: proxyFor("http"), httpsProxy: proxyFor("https"), proxyTunnel: false };
    try {
      this.direct = new EnvHttpProxyAgent({ ...proxies, headersTimeout: SILENCE, bodyTimeout: SILENCE });
    } catch {
      throw this.unreachable("HTTPS_PROXY, HTTP_PROXY or ALL_PROXY is not the URL of an HTTP or SOCKS5 proxy");
    }
    this.retrying = new RetryAgent(this.direct, RETRIES);
  }

  /** The commit of a branch or a tag, asked of the first of `files` that it has. */
  async latestCommit(files: string[], { revision, retry }: { revision: string; retry: boolean }): Promise<string> {
    for (const file of files) {
      const response = await this.request("HEAD", `${encodeURIComponent(revision)}/${file}`, retry);
      if (!response) continue;
      const commit = commitOf(response);
      if (!commit) throw this.unreachable("its answer names no commit, as the Hub's does");
      return commit;
    }
    throw this.unknownModel();
  }

  /** A file as it arrives. Undefined if the commit has no such file. */
  async stream(commit: string, file: string): Promise<AsyncIterable<Uint8Array> | undefined> {
    const response = await this.request("GET", `${commit}/${file}`, true);
    return response && this.chunksOf(response);
  }

  async download(commit: string, file: string, mostBytes = Infinity): Promise<Uint8Array | undefined> {
    const stream = await this.stream(commit, file);
    if (!stream) return undefined;
    const chunks: Uint8Array[] = [];
    let bytes = 0;
    for await (const chunk of stream) {
      bytes += chunk.length;
      if (bytes > mostBytes) {
        throw new KugiriError("model-damaged", `${this.name} has a ${file} of over ${mostBytes / 1e6} MB, the limit.`);
      }
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  }

  close(): Promise<void> {
    return this.direct.destroy();
  }

  /**
   * Undefined for a file that is not there. It follows redirects itself, since the commit is named by the one that
   * leads to a file's storage.
   */
  private async request(method: "GET" | "HEAD", path: string, retry: boolean): Promise<Response | undefined> {
    let url = `${hubEndpoint()}/${this.name}/resolve/${path}`;
    for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
      const response = await this.send(method, url, retry);
      const { ok, status, headers } = response;
      const location = status >= 300 && status < 400 && headers.get("location");
      if (ok || (location && commitOf(response) && method === "HEAD")) return response;
      await response.body?.cancel().catch(() => {});
      if (status === 404) return undefined;
      if (!location || !URL.canParse(location, url)) throw this.refusal(response);
      url = new URL(location, url).href;
    }
    throw this.unreachable("it redirects without end");
  }

  private async send(method: string, url: string, retry: boolean): Promise<Response> {
    try {
      const token = new URL(url).origin === new URL(hubEndpoint()).origin && accessToken();
      return await fetch(url, {
        method,
        headers: token ? { authorization: `Bearer ${token}` } : {},
        redirect: "manual",
        dispatcher: retry ? this.retrying : this.direct,
      });
    } catch (error) {
      throw this.unreachable(causeOf(error));
    }
  }

  private async *chunksOf({ body }: Response): AsyncGenerator<Uint8Array> {
    try {
      yield* body ?? [];
    } catch (error) {
      throw this.unreachable(causeOf(error));
    }
  }

  private refusal({ status, headers }: Response): KugiriError {
    if (headers.get("x-error-code") === "GatedRepo") {
      const next = accessToken()
        ? "with the account that your token belongs to"
        : "then set HF_TOKEN to an access token";
      const page = `${hubEndpoint()}/${this.name}`;
      return new KugiriError("model-gated", `${this.name} is gated. Ask for access at ${page}, ${next}.`);
    }
    // The Hub answers 401 for a model that does not exist, so that private names cannot be told from it.
    return status === 401 || status === 403 ? this.unknownModel() : this.unreachable(`HTTP ${status}`);
  }

  private unknownModel(): KugiriError {
    return new KugiriError(
      "model-unknown",
      `${this.name} is not a folder, and ${hubEndpoint()} offers no such model. ` +
        "Check the spelling (OWNER/NAME); for a private model, set HF_TOKEN to a valid token that may read it.",
    );
  }

  private unreachable(why: string): KugiriError {
    return new KugiriError(
      "hub-unreachable",
      `${this.name} is neither a folder nor in the cache, and ${hubEndpoint()} cannot be reached (${why}). ` +
        "Try again later, set HF_ENDPOINT to a mirror, or give a folder that holds the model.",
    );
  }
}

function commitOf({ headers }: Response): string | undefined {
  const commit = headers.get("x-repo-commit") ?? "";
  return isCommit(commit) ? commit : undefined;
}

function causeOf(error: unknown): string {
  const { cause, name } = error as Error & { cause?: { code?: string; statusCode?: number } };
  return cause?.statusCode ? `HTTP ${cause.statusCode}` : cause?.code || name;
}
