import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{src,test,web}/**/*.test.ts"],
    // Many tests start Python or the command line, on a machine that may have two busy cores.
    testTimeout: 240_000,
    hookTimeout: 240_000,
  },
});
