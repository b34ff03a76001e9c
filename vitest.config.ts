import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/unit/**/*.test.ts"],
    testTimeout: 180_000,
    // The default leaves a core idle, which on two cores doubles the time.
    maxWorkers: "100%",
    alias: { "electron-store": "/tests/unit/electron-store.ts" },
  },
});
