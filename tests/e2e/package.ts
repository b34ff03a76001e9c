import path from "node:path";
import { root } from "../../scripts/lib/checkout.js";
import { buildLinuxApp } from "../../scripts/lib/packaged-app.js";
import { test as onCheckout } from "./app";
import { electronPath } from "./electron";

export const isLinux = process.platform === "linux";

let built = null;

/** The folder that the Linux packages hold, built once a run. */
export async function packagedFolder() {
  built ??= buildLinuxApp(await electronPath(), path.join(root, "test-results/package"));
  return built;
}

export const packagedExecutable = async () => path.join(await packagedFolder(), "mofang");

/** Plays the packaged app. On Windows and macOS its fuses keep Playwright out, so the checkout stands in. */
export const test = onCheckout.extend({
  launch: async ({ launch }, use) => {
    const executable = isLinux ? await packagedExecutable() : undefined;
    await use((options) => launch({ executable, ...options }));
  },
});
