// electron-builder's own deb and tar.gz targets download their tools; dpkg-deb and tar are at hand.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { readJson, root } from "./checkout.js";
import { output, run } from "./run.js";
import { namesOf } from "./system-packages.js";

const { name, version, description, author } = readJson("package.json");
const HOME = `usr/lib/${name}`;
/** Whatever the builder's umask, every user may read and run the game. */
const MODES = "u=rwX,go=rX";

/** @param {string} app @param {string} folder @returns {string} The archive. */
export function buildTarball(app, folder) {
  const title = `${name}-${version}-linux-${process.arch}`;
  const archive = path.join(folder, `${title}.tar.gz`);
  const tidy = ["--owner=0", "--group=0", `--mode=${MODES}`, `--transform=s,^\\.,${title},`];
  run("tar", ["--create", "--gzip", "--file", archive, ...tidy, "--directory", app, "."]);
  return archive;
}

/** Where each file goes, and where it comes from. @param {string} app */
function contents(app) {
  const icons = fs
    .readdirSync(path.join(root, "assets/icons"))
    .map((icon) => [
      `usr/share/icons/hicolor/${path.parse(icon).name}/apps/${name}.png`,
      `assets/icons/${icon}`,
    ]);
  return [
    [HOME, app],
    [`usr/share/applications/${name}.desktop`, "assets/linux/mofang.desktop"],
    [`usr/share/mime/packages/${name}.xml`, "assets/linux/mime.xml"],
    [`usr/share/icons/hicolor/scalable/apps/${name}.svg`, "assets/icon.svg"],
    [`usr/share/doc/${name}/copyright`, "LICENSE"],
    ...icons,
  ];
}

/** @param {string} app @param {string} tree */
function layOut(app, tree) {
  for (const [target, source] of contents(app))
    fs.cpSync(path.resolve(root, source), path.join(tree, target), { recursive: true });
  for (const folder of ["usr/bin", "DEBIAN"]) fs.mkdirSync(path.join(tree, folder));
  fs.symlinkSync(`../lib/${name}/bin/${name}`, path.join(tree, "usr/bin", name));
  run("chmod", ["-R", MODES, tree]);
  // Chromium's sandbox falls back on this helper where users may not make namespaces, as on Ubuntu 24.04.
  fs.chmodSync(path.join(tree, HOME, "chrome-sandbox"), 0o4755);
}

/** @param {string} tree @param {string} architecture @param {readonly string[]} libraries */
function controlFile(tree, architecture, libraries) {
  const fields = {
    Package: name,
    Version: version,
    Architecture: architecture,
    Maintainer: `${author} <authors@${name}.invalid>`,
    Section: "games",
    Priority: "optional",
    "Installed-Size": Number.parseInt(output("du", ["-sk", "--apparent-size", tree]), 10),
    // The last two keep the desktop's lists of file types and icons current, so no install script is needed.
    Depends: [
      ...libraries.map((library) => namesOf(library).join(" | ")),
      "shared-mime-info",
      "hicolor-icon-theme",
    ].join(", "),
    Recommends: "desktop-file-utils",
    Suggests: "fonts-noto-cjk",
    Description: `${description}\n Cubes from 2x2 to 7x7, a tutor, solvers, a timer and a maze solver.`,
  };
  return Object.entries(fields)
    .map(([field, value]) => `${field}: ${value}\n`)
    .join("");
}

/**
 * @param {string} app @param {string} folder
 * @param {readonly string[]} libraries The Debian packages that the runtime needs.
 * @returns {string} The package.
 */
export function buildDeb(app, folder, libraries) {
  const architecture = output("dpkg", ["--print-architecture"]).trim();
  const deb = path.join(folder, `${name}_${version}_${architecture}.deb`);
  const tree = fs.mkdtempSync(path.join(os.tmpdir(), `${name}-deb-`));
  try {
    layOut(app, tree);
    fs.writeFileSync(path.join(tree, "DEBIAN/control"), controlFile(tree, architecture, libraries));
    output("dpkg-deb", ["--build", "--root-owner-group", "-Zzstd", "-z9", tree, deb]);
  } finally {
    fs.rmSync(tree, { recursive: true, force: true });
  }
  return deb;
}
