import fs from "node:fs";
import path from "node:path";
import { root } from "./checkout.js";
import { electronVersion } from "./electron-runtime.js";

/** @param {import("electron-builder").Configuration} config Laid over electron-builder.yml. */
async function runBuilder(config) {
  const { build } = await import("electron-builder");
  return build({ projectDir: root, publish: "never", config });
}

/** Builds the installer of Windows or macOS on the official Electron. @param {string} output */
export async function buildInstallers(output) {
  const files = await runBuilder({ directories: { output } });
  return files.filter((file) => !file.endsWith(".blockmap"));
}

/**
 * Builds the folder that both Linux packages hold, and gives its path.
 * @param {string} electron The runtime's executable. @param {string} output
 */
export async function buildLinuxApp(electron, output) {
  let folder = "";
  await runBuilder({
    directories: { output },
    electronDist: path.dirname(electron),
    electronVersion: electronVersion(electron),
    // The command line runs in Node mode. The inspector, by which the tests drive the package, allows no more.
    electronFuses: { runAsNode: true, enableNodeCliInspectArguments: true },
    afterPack({ appOutDir }) {
      folder = appOutDir;
      // electron-builder clears these only out of an Electron that it has downloaded itself.
      for (const leftover of ["resources/default_app.asar", "version"])
        fs.rmSync(path.join(folder, leftover), { force: true });
    },
  });
  return folder;
}
