import { ensureSystemPackages, TEST_DESKTOP } from "./system-packages.js";

/**
 * Wraps a command so that it has a display: the user's, or else a virtual one with a window manager.
 * @param {readonly string[]} command @returns {readonly string[]}
 */
export function onDesktop(command) {
  if (process.platform !== "linux") return command;
  ensureSystemPackages(TEST_DESKTOP);
  if (process.env.DISPLAY || process.env.WAYLAND_DISPLAY) return command;
  const withWindowManager = ["sh", "-c", 'openbox >/dev/null 2>&1 & exec "$@"', "sh"];
  return [
    "xvfb-run",
    "--auto-servernum",
    "--server-args=-screen 0 1440x960x24 -noreset",
    ...withWindowManager,
    ...command,
  ];
}
