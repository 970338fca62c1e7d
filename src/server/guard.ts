/** Keeps other sites' pages from using the server through the browser of whoever runs it. */
import { isIP } from "node:net";
import type { MiddlewareHandler } from "hono";
import { KugiriError } from "../document/errors.js";

export interface Access {
  /** Names that the server answers to, besides `localhost` and any IP address. */
  hosts: readonly string[];
  /** Origins whose pages may call it, besides its own. */
  origins: readonly string[];
}

export function guard({ hosts, origins }: Access): MiddlewareHandler {
  const names = ["localhost", ...hosts.map((name) => name.toLowerCase())];
  return ({ req }, next) => {
    // A site that points its own name at this address would count as the same origin. It cannot do so with an IP.
    const { host, hostname } = new URL(`http://${req.header("host") ?? "localhost"}`);
    if (!names.includes(hostname) && !isIP(hostname.replace(/^\[|\]$/g, ""))) {
      const advice = `Start it with --allow-host ${hostname}.`;
      throw new KugiriError("forbidden", `This server does not answer to the name ${hostname}. ${advice}`);
    }
    const origin = req.header("origin");
    if (isWelcome(origin, req.header("sec-fetch-site"), host) || origins.includes(origin ?? "")) return next();
    // A link to the viewer costs nothing, and its page cannot be read from another origin.
    if (req.method === "GET" && req.path === "/") return next();
    const advice = `Start it with --allow-origin ${origin ?? "ORIGIN, and call it with fetch"}.`;
    throw new KugiriError("forbidden", `Pages of other sites may not call this server. ${advice}`);
  };
}

/** A client that is no browser sends neither header. */
function isWelcome(origin: string | undefined, site: string | undefined, host: string): boolean {
  if (site !== undefined) return site === "same-origin" || site === "none";
  return origin === undefined || origin === `http://${host}` || origin === `https://${host}`;
}
