import { Command } from "commander";
import { layersOf } from "../model/manifest.js";
import { readyModels } from "../model/node/find.js";
import { openSource } from "../model/node/source.js";

export function modelsCommand(): Command {
  return new Command("models")
    .description("list the ready models, with size, licence and test scores")
    .option("--json", "print JSON, with credits too")
    .action(async ({ json }: { json?: boolean }) => {
      const models = [];
      for (const name of await readyModels()) {
        const { manifest } = await openSource(name);
        const { description, licence, credits, scores, components } = manifest;
        const files = components.flatMap((component) => Object.values(component.files));
        const bytes = files.reduce((total, file) => total + file.bytes, 0);
        models.push({ name, description, layers: layersOf(manifest), bytes, licence, scores, credits });
      }
      if (json) return console.log(JSON.stringify(models, null, 2));
      const metrics = ["Words", "UPOS", "LAS"];
      const rows = models.map(({ name, description = "", bytes, licence = "", scores }) => {
        const figures = metrics.map((metric) => scores.test?.[metric]?.toFixed(2) ?? "");
        return [name, `${(bytes / 1e6).toFixed(1)} MB`, licence, ...figures, description];
      });
      const table = [["Model", "Size", "Licence", ...metrics, ""], ...rows];
      const widths = table[0].map((_, column) => Math.max(...table.map((row) => row[column].length)));
      for (const row of table)
        console.log(
          row
            .map((cell, column) => cell.padEnd(widths[column]))
            .join("  ")
            .trimEnd(),
        );
    });
}
