import { statSync } from "node:fs";
import path from "node:path";
import { ensureBundle } from "./lib/bundle.js";
import { ensurePackages, root, script } from "./lib/checkout.js";
import { electronVersion, ensureElectron, isOfficial, librariesFor } from "./lib/electron-runtime.js";
import { buildDeb, buildTarball } from "./lib/linux-packages.js";
import { buildInstallers, buildLinuxApp } from "./lib/packaged-app.js";
import { findOnPath } from "./lib/run.js";

const dist = path.join(root, "dist");

async function buildLinuxPackages() {
  const electron = await ensureElectron();
  const app = await buildLinuxApp(electron, dist);
  const packages = [buildTarball(app, dist)];
  if (findOnPath("dpkg-deb")) packages.push(buildDeb(app, dist, librariesFor(electron)));
  else console.error("No .deb was built: that needs dpkg-deb.");
  console.error(
    isOfficial(electron)
      ? `Built on the official Electron ${electronVersion(electron)}.`
      : `Built on Electron ${electronVersion(electron)} from ${path.dirname(electron)}, which is not the official download. Do not publish these packages.`,
  );
  return packages;
}

await script(async () => {
  ensurePackages();
  await ensureBundle();
  const packages = process.platform === "linux" ? await buildLinuxPackages() : await buildInstallers(dist);
  for (const file of packages)
    console.log(`${path.relative(root, file)}  ${Math.round(statSync(file).size / 1e6)} MB`);
});
