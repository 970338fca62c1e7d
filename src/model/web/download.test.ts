import { afterEach, expect, test, vi } from "vitest";
import { download, STALL_SECONDS } from "./download.js";

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test("a slow download goes on and keeps one that waits behind it alive, but a stalled one ends", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const bodies: ReadableStreamDefaultController[] = [];
  vi.stubGlobal("fetch", async (_, { signal }) => {
    const start = (body) => {
      bodies.push(body);
      signal.addEventListener("abort", () => body.error(new DOMException("Aborted", "AbortError")));
    };
    return new Response(new ReadableStream({ start }));
  });
  const slow = download(new URL("http://localhost/slow"));
  const onFault = vi.fn(({ code, message }) => `${code}: ${message}`);
  const waiting = download(new URL("http://localhost/waiting")).catch(onFault);
  for (const byte of [1, 2, 3]) {
    await vi.advanceTimersByTimeAsync(STALL_SECONDS * 900);
    bodies[0].enqueue(Uint8Array.of(byte));
  }
  bodies[0].close();
  expect(await slow).toEqual(Uint8Array.of(1, 2, 3));
  expect(onFault).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(STALL_SECONDS * 1000);
  expect(await waiting).toMatch(/^model-unreachable: .*waiting \(nothing arrived for 30 seconds\)/);
  expect(vi.getTimerCount()).toBe(0);
});
