import { defineConfig } from "vitest/config";
import { ALIASES } from "./scripts/lib/aliases.js";

/** These replace a module or the environment for their whole file. */
const ISOLATED = ["menu", "scripts", "storage/user-files", "optimal/app"].map(
  (name) => `tests/unit/${name}.test.ts`,
);

export default defineConfig({
  test: {
    projects: [
      // Loading the app anew for each file would take as long as the tests.
      {
        extends: true,
        test: { name: "unit", include: ["tests/unit/**/*.test.ts"], exclude: ISOLATED, isolate: false },
      },
      { extends: true, test: { name: "isolated", include: ISOLATED } },
    ],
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
