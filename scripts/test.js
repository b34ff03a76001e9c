import { ensureBundle } from "./lib/bundle.js";
import { ensurePackages, runHere, script, tool } from "./lib/checkout.js";
import { onDesktop } from "./lib/desktop.js";
import { ensureElectron } from "./lib/electron-runtime.js";

const stages = {
  lint: () => runHere([...tool("@biomejs/biome", "biome"), "check", "--error-on-warnings", "."]),
  types: () => {
    for (const project of ["tsconfig.core.json", "tsconfig.node.json", "tsconfig.json"]) {
      runHere([...tool("typescript", "tsc"), "-p", project]);
    }
  },
  unit: async (/** @type {string[]} */ args) => {
    await ensureBundle();
    runHere([...tool("vitest"), "run", ...args]);
  },
  e2e: async (/** @type {string[]} */ args) => {
    await ensureBundle();
    await ensureElectron();
    runHere(onDesktop([...tool("@playwright/test", "playwright"), "test", ...args]));
  },
};

// `npm test` runs every stage; `npm test -- e2e play` runs one, and hands it the other arguments.
await script(async () => {
  const [wanted, ...args] = process.argv.slice(2);
  const chosen = Object.entries(stages).filter(([name]) => wanted === undefined || name === wanted);
  if (chosen.length === 0)
    throw new Error(`No stage "${wanted}". The stages are: ${Object.keys(stages).join(", ")}.`);
  ensurePackages();
  for (const [name, stage] of chosen) {
    console.log(`\n— ${name} —`);
    await stage(args);
  }
});
