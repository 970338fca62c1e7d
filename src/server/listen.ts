import { once } from "node:events";
import { createServer } from "node:http";
import { type AddressInfo, Server } from "node:net";
import { getRequestListener } from "@hono/node-server";
import type { Hono } from "hono";
import { KugiriError } from "../document/errors.js";

export interface Listening {
  url: string;
  /** Takes no more requests, and settles when every one that had begun has been answered. */
  close(): Promise<void>;
}

export async function listen(app: Hono, host: string, port: number): Promise<Listening> {
  const answer = getRequestListener(
    async (request, env) => {
      // The adapter reports a disconnect only to a signal that already exists.
      void request.signal;
      return app.fetch(request, env);
    },
    { hostname: "localhost", overrideGlobalObjects: false },
  );
  let inFlight = 0;
  const server = createServer((request, response) => {
    if (!server.listening) return response.writeHead(503, { connection: "close" }).end("The server is stopping.\n");
    inFlight++;
    response.once("close", () => {
      if (--inFlight === 0 && !server.listening) server.closeAllConnections();
    });
    void answer(request, response);
  });
  // Node's own reply gives no cause, and raw Japanese in a URL is an easy mistake.
  server.on("clientError", ({ code, message }: NodeJS.ErrnoException, socket) => {
    const status = code === "ERR_HTTP_REQUEST_TIMEOUT" ? "408 Request Timeout" : "400 Bad Request";
    const advice = "Text in a URL must be percent-encoded and short; send longer text with POST.";
    socket.end(`HTTP/1.1 ${status}\r\nconnection: close\r\n\r\n${message}. ${advice}\n`, () => socket.destroy());
  });
  await once(server.listen(port, host), "listening").catch(({ message }: Error) => {
    throw new KugiriError(
      "cannot-listen",
      `Cannot serve on ${host}:${port} (${message}). Choose another --port or --host.`,
    );
  });
  return {
    url: `http://${host.includes(":") ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    async close() {
      const closed = once(server, "close");
      // An HTTP server's own close would cut off a long reply that is still being sent.
      Server.prototype.close.call(server);
      if (inFlight === 0) server.closeAllConnections();
      await closed;
    },
  };
}
