import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { ALIASES } from "./aliases.js";
import { root, runHere, tool } from "./checkout.js";
import { thirdPartyNotices } from "./third-party-notices.js";

const INPUTS = ["src-main", "src-renderer", "assets", "scripts", "package.json", "package-lock.json"];
const CUBING_THREAD = "node_modules/cubing/dist/lib/cubing/chunks/search-worker-entry.js";
const stampFile = path.join(root, "out/.inputs");

/** @param {string} file */
const at = (file) => path.join(root, file);

function inputsStamp() {
  const hash = createHash("sha256");
  const visit = (/** @type {string} */ file) => {
    if (fs.statSync(file).isFile()) hash.update(path.relative(root, file)).update(fs.readFileSync(file));
    else for (const name of fs.readdirSync(file).sort()) visit(path.join(file, name));
  };
  INPUTS.map(at).forEach(visit);
  return hash.digest("hex");
}

/**
 * Every dependency is bundled, so that a package needs no node_modules.
 * @param {string} name @param {string | string[]} entries @param {import("vite").Rolldown.OutputOptions} output
 * @returns {import("vite").InlineConfig}
 */
function nodeBundle(name, entries, output) {
  return {
    root,
    publicDir: false,
    ssr: { noExternal: true },
    build: {
      ssr: true,
      outDir: at(`out/${name}`),
      target: "node20",
      rolldownOptions: { input: [entries].flat().map(at), external: ["electron", "node:sqlite"], output },
    },
  };
}

/** @param {string} name @param {() => import("vite").Plugin} workerPlugin @returns {import("vite").InlineConfig} */
function page(name, workerPlugin) {
  return {
    root: at("src-renderer"),
    publicDir: at("assets/public"),
    // "Pure" refuses a selector with no class of its own module, so a feature's styles cannot reach another's.
    css: {
      transformer: "lightningcss",
      lightningcss: { cssModules: { pattern: "[local]_[hash]", pure: true, grid: false } },
    },
    resolve: { alias: ALIASES },
    worker: { format: "es", plugins: () => [workerPlugin()] },
    build: {
      outDir: at("out/renderer"),
      emptyOutDir: false,
      target: "chrome146",
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      chunkSizeWarningLimit: 1000,
      reportCompressedSize: false,
      rolldownOptions: {
        input: at(`src-renderer/${name}.html`),
        // All that a launch needs is one file, since each request adds to its time.
        output: {
          codeSplitting: {
            groups: [{ name: `${name}-launch`, tags: ["$initial"], test: /^(?!.*(?:\.html|main\.tsx)$)/ }],
          },
        },
      },
    },
  };
}

export async function bundle() {
  const stamp = inputsStamp();
  const { build } = await import("vite");
  const notices = thirdPartyNotices();
  const configs = [
    // Importing a part of Node loads all that it exports lazily, which `require` spares a launch.
    nodeBundle("main", "src-main/main.ts", {
      format: "cjs",
      entryFileNames: "main.cjs",
      chunkFileNames: "[name].cjs",
    }),
    // A sandboxed preload has to be CommonJS.
    nodeBundle("preload", "src-main/preload.ts", { format: "cjs", entryFileNames: "preload.cjs" }),
    // cubing.js looks for its thread's script by name, beside the file that starts it.
    nodeBundle("cli", ["src-main/cli/mofang.ts", CUBING_THREAD], {
      postBanner: "#!/usr/bin/env node",
      chunkFileNames: "[name]-[hash].js",
    }),
    // V8 folds a `const` into the searches' loops, and must load a `var` each time.
    nodeBundle("solver", ["src-main/solver/thread.ts", "src-main/solver/process.ts"], { topLevelVar: false }),
    nodeBundle("records", "src-main/records/thread.ts", {
      format: "cjs",
      entryFileNames: "thread.cjs",
      chunkFileNames: "[name].cjs",
    }),
    page("index", notices.plugin),
    page("maze", notices.plugin),
  ];
  fs.rmSync(at("out/renderer"), { recursive: true, force: true });
  for (const config of configs)
    await build({ configFile: false, logLevel: "warn", plugins: [notices.plugin()], ...config });
  fs.writeFileSync(at("out/third-party-notices.txt"), notices.text());
  fs.chmodSync(at("out/cli/mofang.js"), 0o755);
  runHere([...tool("tsx"), "scripts/build-tables.ts"]);
  fs.writeFileSync(stampFile, stamp);
}

export async function ensureBundle() {
  if (!fs.existsSync(stampFile) || fs.readFileSync(stampFile, "utf8") !== inputsStamp()) await bundle();
}
