/** When a request to the Hub is tried again. */
import type { RetryHandler } from "undici";

export const MAX_RETRIES = 5;
const MAX_SECONDS = 300;
const BUSY = [429, 500, 502, 503, 504];
/** A machine that is offline has other faults, and so fails at once. */
const DROPPED = ["ECONNRESET", "EPIPE", "UND_ERR_SOCKET"];

/** What undici reports of a failed request. */
export interface Failure {
  code?: string;
  statusCode?: number;
  headers?: Record<string, string | string[] | undefined>;
}

/**
 * The wait before the retry with this number, from 1, or undefined if there is to be none. It doubles from a second,
 * unless the Hub names one. Every answer has `ratelimit`, which counts only when no request remains.
 */
export function secondsToWait({ code = "", statusCode = 0, headers = {} }: Failure, retry: number): number | undefined {
  if (retry > MAX_RETRIES || !(BUSY.includes(statusCode) || DROPPED.includes(code))) return undefined;
  const reset = statusCode === 429 && /;\s*r\s*=\s*0\s*;\s*t\s*=\s*(\d+)/.exec(String(headers.ratelimit));
  const after = String(headers["retry-after"]);
  // The time until the reset is rounded down.
  const named = reset ? Number(reset[1]) + 1 : /^[\d.]+$/.test(after) ? Number(after) : secondsUntil(after);
  return Math.min(named > 0 ? named : 2 ** (retry - 1), MAX_SECONDS);
}

function secondsUntil(date: string): number {
  return (Date.parse(date) - Date.now()) / 1000;
}

/** The options of undici's `RetryAgent`, which also asks for the rest of a file that broke off. */
export function retryOptions(onBusy: (seconds: number) => void): RetryHandler.RetryOptions {
  return {
    statusCodes: BUSY,
    retry(error: Error & Failure, { state }, proceed) {
      const seconds = secondsToWait(error, state.counter);
      if (seconds === undefined) return proceed(error);
      if (error.statusCode && seconds >= 1) onBusy(Math.round(seconds));
      setTimeout(() => proceed(null), 1000 * seconds);
    },
  };
}
