import { Command } from "commander";
import type { UpgradeOptions } from "../train/upgrade.js";
import { note } from "./terminal.js";

export function upgradeCommand(): Command {
  return new Command("upgrade")
    .description("rewrite a model folder in the latest format, whole by itself; its weights and answers stay")
    .argument("<dir>", "a model folder")
    .option("--share <model>", "leave out the lexicons that this ready model has too")
    .action(async (folder: string, options: UpgradeOptions) => {
      const { upgradeModel } = await import("../train/upgrade.js");
      note((await upgradeModel(folder, options)) ? `Upgraded ${folder}.` : `${folder} is up to date.`);
    });
}
