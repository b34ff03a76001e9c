import { defineConfig } from "vitest/config";
import { ALIASES } from "./scripts/lib/aliases.js";

export default defineConfig({
  test: {
    include: ["tests/unit/**/*.test.ts"],
    testTimeout: 180_000,
    // A wait ends on its condition. The limit is only for a test that has gone wrong.
    expect: { poll: { timeout: 60_000, interval: 10 } },
    // The default leaves a core idle, which on two cores doubles the time.
    maxWorkers: "100%",
    alias: {
      ...ALIASES,
      "electron-store": "/tests/unit/electron-store.ts",
      "node:sqlite": "/tests/unit/sqlite.ts",
    },
  },
});
