import { bundle } from "./lib/bundle.js";
import { ensurePackages, script } from "./lib/checkout.js";

await script(async () => {
  ensurePackages();
  await bundle();
});
