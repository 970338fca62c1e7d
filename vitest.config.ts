import { readdirSync, readFileSync } from "node:fs";
import { defineConfig } from "vitest/config";

/** Only there to end a test that hangs. A busy machine must never reach it, so no test sets a limit of its own. */
const PATIENCE = 30 * 60_000;

const FOLDERS = ["src", "test", "web"];

/** Vitest would import these before it skips their tests, and some start a browser as they load. */
function slowFiles(): string[] {
  return FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" }).map((file) => `${folder}/${file.replaceAll("\\", "/")}`),
  ).filter((file) => file.endsWith(".test.ts") && readFileSync(file, "utf8").includes("@module-tag slow"));
}

/** A path that leads nowhere, so that a quick test that reaches for Python or a browser fails, and says what to do. */
const ABSENT = "/this-test-needs-the-tag-slow/absent";

const quickTier = () => ({
  exclude: slowFiles(),
  tagsFilter: ["!slow"],
  env: { KUGIRI_PYTHON: ABSENT, KUGIRI_CHROMIUM: ABSENT, KUGIRI_FIREFOX: ABSENT, KUGIRI_CORPORA: ABSENT },
});

export default defineConfig(({ mode }) => ({
  test: {
    include: FOLDERS.map((folder) => `${folder}/**/*.test.ts`),
    tags: [{ name: "slow", description: "Needs Python or a browser, or takes more than a few seconds" }],
    testTimeout: PATIENCE,
    hookTimeout: PATIENCE,
    expect: { poll: { timeout: PATIENCE } },
    ...(mode === "quick" && quickTier()),
  },
}));
