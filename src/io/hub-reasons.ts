/** What the Hub says of a request that it did not grant. */
import type { Response } from "undici";

const MAX_REASON_LENGTH = 400;

export function isGated({ headers }: Response): boolean {
  return headers.get("x-error-code") === "GatedRepo";
}

/** The server's own words on one line, from a header or else from a body of JSON or plain text. It ends the body. */
export async function reasonOf({ headers, body, status }: Response): Promise<string> {
  const reader = body?.getReader();
  let reason = headers.get("x-error-message") ?? "";
  if (!reason && status === 403 && !headers.get("content-type")?.includes("html")) {
    const start = await reader?.read().catch(() => undefined);
    reason = errorIn(new TextDecoder().decode(start?.value));
  }
  await reader?.cancel().catch(() => {});
  return reason
    .replace(/[\p{C}\s]+/gu, " ")
    .trim()
    .slice(0, MAX_REASON_LENGTH);
}

function errorIn(body: string): string {
  try {
    return String(JSON.parse(body).error ?? body);
  } catch {
    return body;
  }
}
