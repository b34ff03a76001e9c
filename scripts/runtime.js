import { ensurePackages, script } from "./lib/checkout.js";
import { ensureElectron } from "./lib/electron-runtime.js";

await script(async () => {
  ensurePackages();
  console.log(await ensureElectron());
});
