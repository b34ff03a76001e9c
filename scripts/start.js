import { ensureBundle } from "./lib/bundle.js";
import { ensurePackages, script } from "./lib/checkout.js";

await script(async () => {
  ensurePackages();
  await ensureBundle();
  // npm has moved to the checkout; a file named on the command line is relative to where it was called.
  process.chdir(process.env.INIT_CWD ?? ".");
  await import(new URL("../out/cli/mofang.js", import.meta.url).href);
});
