/**
 * Checks a folder of corpora against corpora.yaml, and names each file that is missing or differs.
 * Usage: check-corpora.mjs CORPORA [PREFIX…], such as `ud/vi_vtb text/vi` to check only the paths that start so.
 */
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { parse } from "yaml";

/** @type {(file: string, checksum: string) => string | undefined} */
function faultOf(file, checksum) {
  if (!existsSync(file)) return "is missing";
  try {
    const text = gunzipSync(readFileSync(file));
    return createHash("sha256").update(text).digest("hex") === checksum ? undefined : "differs";
  } catch (error) {
    return `cannot be read (${error.message})`;
  }
}

const [folder, ...prefixes] = process.argv.slice(2);
const files = parse(readFileSync(new URL("./corpora.yaml", import.meta.url), "utf8"))
  .flatMap(({ files }) => Object.entries(files))
  .filter(([path, checksum]) => checksum && (!prefixes.length || prefixes.some((prefix) => path.startsWith(prefix))));
if (!folder || !files.length) {
  console.error("Usage: check-corpora.mjs CORPORA [PREFIX…], where a prefix starts some path in corpora.yaml.");
  process.exit(2);
}

let matching = 0;
for (const [path, checksum] of files) {
  const fault = faultOf(join(folder, path), checksum);
  if (fault) console.log(`${path} ${fault}.`);
  else matching++;
}
console.log(`${matching} of ${files.length} files match.`);
process.exitCode = Number(matching < files.length);
