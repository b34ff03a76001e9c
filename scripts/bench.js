import { readdirSync } from "node:fs";
import path from "node:path";
import { ensureBundle } from "./lib/bundle.js";
import { ensurePackages, root, runHere, script, tool } from "./lib/checkout.js";
import { onDesktop } from "./lib/desktop.js";
import { ensureElectron } from "./lib/electron-runtime.js";

// `npm run bench` runs every benchmark; `npm run bench -- maze` runs those named.
await script(async () => {
  const all = readdirSync(path.join(root, "bench")).flatMap((file) => file.match(/^(.*)\.ts$/)?.[1] ?? []);
  const wanted = process.argv.length > 2 ? process.argv.slice(2) : all;
  const unknown = wanted.find((name) => !all.includes(name));
  if (unknown) throw new Error(`No benchmark "${unknown}". The benchmarks are: ${all.join(", ")}.`);
  ensurePackages();
  await ensureBundle();
  await ensureElectron();
  for (const name of wanted) {
    console.log(`\n— ${name} —`);
    runHere(onDesktop([...tool("tsx"), `bench/${name}.ts`]));
  }
});
