// npm runs this before it packs the checkout, which an install from a git URL does too.
import path from "node:path";
import { ensureBundle } from "./lib/bundle.js";
import { ensurePackages, root, script } from "./lib/checkout.js";

/** It also runs it after fetching the checkout's own packages, when nobody has asked for a build. */
function isOnlyFetchingPackages() {
  const { npm_command = "", npm_config_global, npm_config_local_prefix = "" } = process.env;
  const isHere = npm_config_global !== "true" && path.relative(npm_config_local_prefix, root) === "";
  return isHere && ["ci", "install"].includes(npm_command);
}

await script(async () => {
  if (isOnlyFetchingPackages()) return;
  ensurePackages();
  await ensureBundle();
});
