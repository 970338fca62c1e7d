#!/usr/bin/env node
import { Command } from "commander";
import { KugiriError } from "../document/errors.js";
import { trainCommand } from "./train.js";

const program = new Command("kugiri").addCommand(trainCommand());

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof KugiriError)) throw error;
  process.stderr.write(`${error.message}\n`);
  process.exitCode = 1;
}
