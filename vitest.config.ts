import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/unit/**/*.test.ts"],
    testTimeout: 180_000,
    alias: { "electron-store": "/tests/unit/electron-store.ts" },
  },
});
