/** Fetches the files of a model, and gives up on a connection that has stalled. */
import { KugiriError } from "../../document/errors.js";

export const STALL_SECONDS = 30;

const underWay = new Set<AbortController>();
let timer: ReturnType<typeof setTimeout> | undefined;

/** One timer serves all downloads, since a browser holds some back while others arrive. */
function restartTimer(): void {
  clearTimeout(timer);
  if (underWay.size === 0) return;
  timer = setTimeout(() => {
    for (const each of underWay) each.abort(new Error(`nothing arrived for ${STALL_SECONDS} seconds`));
  }, STALL_SECONDS * 1000);
}

/** Undefined for a missing file, which many servers answer with their index page. */
export async function download(
  url: URL,
  onBytes?: (loaded: number) => void,
): Promise<Uint8Array<ArrayBuffer> | undefined> {
  const controller = new AbortController();
  underWay.add(controller);
  restartTimer();
  try {
    // A cached copy is used once the server confirms it, so files of two releases are never mixed.
    // Only a page or its worker has such a cache, and some edge runtimes refuse the option.
    const response = await fetch(url, { ...(globalThis.location && { cache: "no-cache" }), signal: controller.signal });
    if (response.status === 404) return undefined;
    if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    const reader = response.body.getReader();
    let loaded = 0;
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      restartTimer();
      loaded += next.value.length;
      chunks.push(next.value);
      onBytes?.(loaded);
    }
    const bytes = new Uint8Array(await new Blob(chunks).arrayBuffer());
    return isPage(bytes) ? undefined : bytes;
  } catch (error) {
    const { message } = (controller.signal.reason ?? error) as Error;
    const advice = "Check the connection and baseUrl; a server on another origin must allow this one by CORS.";
    throw new KugiriError("model-unreachable", `Could not fetch ${url} (${message}). ${advice}`);
  } finally {
    underWay.delete(controller);
    restartTimer();
  }
}

/** A binary file opens with a length, whose first byte may be that of "<". Its last is zero, which no page holds. */
function isPage(bytes: Uint8Array): boolean {
  const opening = bytes.subarray(0, 64);
  return !opening.includes(0) && new TextDecoder().decode(opening).trimStart().startsWith("<");
}
