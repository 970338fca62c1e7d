#!/usr/bin/env node
import { createRequire } from "node:module";
import { Command } from "commander";
import { KugiriError } from "../document/errors.js";
import { stopReadingStdin } from "../io/lines.js";
import { note } from "./terminal.js";

const COMMANDS: Record<string, () => Promise<Command>> = {
  parse: async () => (await import("./parse.js")).parseCommand(),
  words: async () => (await import("./words.js")).wordsCommand(),
  search: async () => (await import("./search.js")).searchCommand(),
  keywords: async () => (await import("./keywords.js")).keywordsCommand(),
  models: async () => (await import("./models.js")).modelsCommand(),
  eval: async () => (await import("./eval.js")).evalCommand(),
  serve: async () => (await import("./serve.js")).serveCommand(),
  site: async () => (await import("./site.js")).siteCommand(),
  train: async () => (await import("./train.js")).trainCommand(),
  pretrain: async () => (await import("./pretrain.js")).pretrainCommand(),
  experiment: async () => (await import("./experiment.js")).experimentCommand(),
  export: async () => (await import("./export.js")).exportCommand(),
  upgrade: async () => (await import("./upgrade.js")).upgradeCommand(),
  "add-tokenizer": async () => (await import("./add-tokenizer.js")).addTokenizerCommand(),
  tokenizer: async () => (await import("./tokenizer.js")).tokenizerCommand(),
};

const { description, version } = createRequire(import.meta.url)("../../package.json");
const program = new Command("kugiri").description(description).version(version);
// Start-up time counts, so a command that is named loads alone.
const names = Object.hasOwn(COMMANDS, process.argv[2]) ? [process.argv[2]] : Object.keys(COMMANDS);
for (const name of names) program.addCommand(await COMMANDS[name]());
// Commander quotes a wrong argument, which may be a file's name.
const commands = [program];
for (const command of commands) {
  command.configureOutput({ outputError: (message) => note(message.trimEnd()) });
  commands.push(...command.commands);
}

// A closed pipe, as after `| head`, is no fault. A command that writes much sees the error and stops.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") process.exitCode = 1;
});

try {
  await program.parseAsync();
} catch (error) {
  const { code, syscall, message } = error as NodeJS.ErrnoException;
  if (!(error instanceof KugiriError || syscall)) throw error;
  if (code !== "EPIPE") {
    note(message);
    process.exitCode = 1;
  }
  stopReadingStdin();
}
