/** The settings of Hugging Face's tools, read as `huggingface_hub` reads them, so that both use one cache. */
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";

export function hubEndpoint(): string {
  return (process.env.HF_ENDPOINT || "https://huggingface.co").replace(/\/+$/, "");
}

export function hubCache(): string {
  const { HF_HUB_CACHE, HUGGINGFACE_HUB_CACHE } = process.env;
  return expanded(HF_HUB_CACHE || HUGGINGFACE_HUB_CACHE || join(home(), "hub"));
}

/** The variable that forbids asking the Hub, if one does. */
export function offlineVariable(): string | undefined {
  const name = process.env.HF_HUB_OFFLINE ? "HF_HUB_OFFLINE" : "TRANSFORMERS_OFFLINE";
  return isOn(name) ? name : undefined;
}

/** HF_TOKEN, or what `hf auth login` saved. */
export function accessToken(): string | undefined {
  if (isOn("HF_HUB_DISABLE_IMPLICIT_TOKEN")) return undefined;
  const { HF_TOKEN, HUGGING_FACE_HUB_TOKEN, HF_TOKEN_PATH } = process.env;
  const saved = expanded(HF_TOKEN_PATH || join(home(), "token"));
  const token = HF_TOKEN || HUGGING_FACE_HUB_TOKEN || (existsSync(saved) ? readFileSync(saved, "utf8") : "");
  return token.trim() || undefined;
}

/** How long the Hub may stay silent, in seconds, if that is set: when asked for a commit, or for a file. */
export function timeoutFor(kind: "ETAG" | "DOWNLOAD"): number | undefined {
  const seconds = Number(process.env[`HF_HUB_${kind}_TIMEOUT`]);
  return seconds > 0 && Number.isFinite(seconds) ? seconds : undefined;
}

/** The proxy for `http` or `https`. One written as HOST:PORT speaks HTTP. */
export function proxyFor(protocol: "http" | "https"): string {
  const names = [`${protocol}_proxy`, "all_proxy"].flatMap((name) => [name, name.toUpperCase()]);
  const proxy = names.map((name) => process.env[name]).find(Boolean) ?? "";
  return !proxy || proxy.includes("://") ? proxy : `http://${proxy}`;
}

function home(): string {
  const { HF_HOME, XDG_CACHE_HOME } = process.env;
  return HF_HOME || join(XDG_CACHE_HOME || "~/.cache", "huggingface");
}

function isOn(name: string): boolean {
  return /^(1|on|yes|true)$/i.test(process.env[name] ?? "");
}

/** Replaces `~` and `$NAME`, which stay as they are when a path is set in a `.env` file or a Dockerfile. */
function expanded(path: string): string {
  const rooted = path.replace(/^~(?=$|[\\/])/, () => homedir());
  return resolve(rooted.replace(/\$(\w+)|\$\{(\w+)\}/g, (all, bare, braced) => process.env[bare ?? braced] ?? all));
}
