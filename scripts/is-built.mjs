// The first `npx kugiri` in a clone runs the `prepare` script again. This succeeds when that run has nothing to build.
import { existsSync } from "node:fs";

process.exitCode = process.env.npm_command === "exec" && existsSync("dist/bin/kugiri.js") ? 0 : 1;
