import { Command, InvalidArgumentError, Option } from "commander";
import type { ServerOptions } from "../server/start.js";
import { MODEL_HELP, positiveInteger } from "./arguments.js";
import { showingDownloads } from "./progress.js";
import { note } from "./terminal.js";

const SIGNALS = ["SIGTERM", "SIGINT"];

export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function port(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError("It must be a whole number from 0 to 65535.");
}

/** Node would take an empty name to mean every interface. */
function host(text: string): string {
  if (text.trim()) return text.trim();
  throw new InvalidArgumentError("It must be a name or an address, such as 127.0.0.1 or 0.0.0.0.");
}

function origin(text: string, earlier?: string[]): string[] {
  if (/^https?:\/\//.test(text) && URL.canParse(text)) return repeated(new URL(text).origin, earlier);
  throw new InvalidArgumentError("It must be an origin, such as http://localhost:5173.");
}

export function serveCommand(): Command {
  return new Command("serve")
    .description("serve the viewer, a JSON API and UDPipe's REST calls")
    .option("--host <name>", "the address to listen on", host, "127.0.0.1")
    .option("--port <n>", "0 takes a free one", port, 8080)
    .option("--model <name>", `${MODEL_HELP}; repeat for more (default: all ready ones)`, repeated)
    .option("--dictionary <file>", "words that the API keeps whole: CSV, TSV or a plain list")
    .option("--share-models", "let clients download your own models, so that the viewer runs them in the page")
    .option("--threads <n>", "the most cores to use (default: all)", positiveInteger)
    .option("--queue <n>", "the most requests to hold at once", positiveInteger, 256)
    .option("--allow-host <name>", "a name that clients may reach the server by; repeat for more", repeated)
    .option("--allow-origin <url>", "a site whose pages may call the server; repeat for more", origin)
    .addOption(new Option("--device <name>", "cuda runs a trained model in PyTorch").choices(["cpu", "cuda"]))
    .option("--python <path>", "an interpreter for a model that runs in PyTorch")
    .action(async (flags: ServerOptions) => {
      const { startServer } = await import("../server/start.js");
      const server = await showingDownloads((reporter) => startServer(flags, reporter));
      await new Promise<void>((resolve) => {
        // With the handlers gone, a second signal ends the process at once.
        function stop(): void {
          for (const signal of SIGNALS) process.off(signal, stop);
          resolve();
        }
        for (const signal of SIGNALS) process.on(signal, stop);
        note(`Serving on ${server.url}`);
      });
      note("Finishing the requests in flight.");
      await server.close();
    });
}
