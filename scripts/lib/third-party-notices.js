// Vite's own `build.license` covers one build at a time, and misses what only a worker imports.
import fs from "node:fs";
import path from "node:path";

/** For a package under this licence that comes without its text. */
const MOZILLA = `This software is subject to the terms of the Mozilla Public License, v. 2.0. You can obtain a copy of
the licence at https://mozilla.org/MPL/2.0/. It is included unmodified, and its source code, with the licences
of the code that it contains, is at`;

/** @param {string} folder An installed package. */
function noticeOf(folder) {
  const read = (/** @type {string} */ file) => fs.readFileSync(path.join(folder, file), "utf8").trim();
  const { name, version, license, repository } = JSON.parse(read("package.json"));
  const files = fs.readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  if (files.length === 0 && license.startsWith("MPL-2.0"))
    return `${name} ${version} (MPL-2.0)\n\n${MOZILLA} ${repository.replace("github:", "https://github.com/")}.`;
  if (files.length === 0) throw new Error(`${name} is bundled, but comes with no licence to pass on.`);
  return [`${name} ${version} (${license})`, ...files.map(read)].join("\n\n");
}

/** Gathers the licences of the packages whose code ends up in any build that uses its plugin. */
export function thirdPartyNotices() {
  /** @type {Set<string>} */
  const folders = new Set();
  return {
    /** @returns {import("vite").Plugin} */
    plugin: () => ({
      name: "third-party-notices",
      renderChunk(_code, { moduleIds }) {
        for (const id of moduleIds) {
          const folder = id.match(/^[^\0]*[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/)?.[0];
          if (folder) folders.add(folder);
        }
      },
    }),
    text() {
      const notices = [...new Set([...folders].map(noticeOf))].sort();
      return `${["Mofang includes the following software.", ...notices].join(`\n\n${"-".repeat(80)}\n\n`)}\n`;
    },
  };
}
