import { ensureBundle } from "./lib/bundle.js";
import { ensurePackages, runHere, script, tool } from "./lib/checkout.js";
import { onDesktop } from "./lib/desktop.js";

await script(async () => {
  ensurePackages();
  await ensureBundle();
  runHere(onDesktop([...tool("tsx"), "tests/soak/kills.ts", ...process.argv.slice(2)]));
});
