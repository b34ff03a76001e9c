import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { FuseV1Options, getCurrentFuseWire } from "@electron/fuses";
import { expect } from "./app";
import { ready } from "./electron";
import { isLinux, test as onPackage, packagedExecutable } from "./package";

const test = onPackage.extend({
  /** A local server that nothing may reach. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  outside: async ({}, use) => {
    const requests = [];
    const server = createServer((request, response) => {
      requests.push(request.url);
      response.end();
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    await use(`http://127.0.0.1:${server.address().port}/`);
    server.close().closeAllConnections();
    expect(requests).toEqual([]);
  },
});

/** How a request over the bridge ends: "served", or its error. */
const ask = (page, name, payload) =>
  page.evaluate(
    ([name, payload]) => window.mofang.request(name, payload).then(() => "served", String),
    [name, payload],
  );

async function openMaze({ app, menu }) {
  const [page] = await Promise.all([app.waitForEvent("window"), menu("maze.new")]);
  await ready(page);
  return page;
}

test("both pages are isolated, and reach the main process only by their own checked requests", async ({
  mofang,
}) => {
  const { app, page: game } = mofang;
  const maze = await openMaze(mofang);

  await test.step("no Node, only the narrow bridge", async () => {
    for (const page of [game, maze]) {
      expect(
        await page.evaluate(() => [
          origin,
          typeof require,
          typeof process,
          typeof document.createElement("webview").loadURL,
          Object.keys(window.mofang).sort(),
        ]),
      ).toEqual([
        "mofang://app",
        "undefined",
        "undefined",
        "undefined",
        ["listen", "openDropped", "request"],
      ]);
    }
  });

  await test.step("names and payloads are checked", async () => {
    expect(await ask(game, "loadGame", 3)).toBe("served");
    expect(await ask(game, "loadGame", "../3")).toContain("Invalid type");
    expect(await ask(game, "constructor")).toContain("Request refused");
    expect(await ask(maze, "loadGame", 3)).toContain("Request refused");
  });

  await test.step("a page cannot name a path", async () => {
    expect(await ask(game, "openFile", "game.mofang")).toContain("Invalid type");
    expect(await ask(maze, "savePng", { name: "../maze.png", bytes: new Uint8Array() })).toContain(
      "Invalid format",
    );
    await expect(game.evaluate(() => window.mofang.openDropped("game.mofang"))).rejects.toThrow("File");
  });

  await test.step("a page of another origin in our window is not served", async () => {
    await app.evaluate(({ webContents }) =>
      webContents
        .getAllWebContents()
        .find((page) => page.getURL().endsWith("maze.html"))
        .loadURL("data:text/html,foreign"),
    );
    await maze.waitForURL(/^data:/);
    expect(await ask(maze, "language")).toContain("Request refused");
  });

  await test.step("each page is sandboxed and isolated, as a preload sees it", async () => {
    const filePath = test.info().outputPath("probe.cjs");
    const probe = "[process.sandboxed, process.contextIsolated]";
    writeFileSync(filePath, `require("electron").contextBridge.exposeInMainWorld("probe", ${probe});`);
    await app.evaluate(
      ({ session }, filePath) => session.defaultSession.registerPreloadScript({ type: "frame", filePath }),
      filePath,
    );
    for (const page of [game, maze]) {
      await page.reload();
      expect(await page.evaluate(() => window.probe)).toEqual([true, true]);
    }
  });
});

test("a page runs only its own code, stays where it is, and is granted nothing", async ({
  mofang,
  outside,
}) => {
  const { app, page, errors } = mofang;

  await test.step("the content security policy", async () => {
    await page.evaluate((outside) => {
      window.blocked = [];
      addEventListener("securitypolicyviolation", (event) => window.blocked.push(event.effectiveDirective));
      const add = (tag, properties) =>
        document.body.append(Object.assign(document.createElement(tag), properties));
      add("script", { text: "document.title = 'inline'" });
      add("style", { textContent: "body { color: red }" });
      add("img", { src: outside });
      add("iframe", { src: outside });
      fetch(outside).catch(() => undefined);
      // Code in a string, as for eval, which DevTools itself is exempt from.
      setTimeout("document.title = 'evaluated'");
    }, outside);
    await expect
      .poll(() => page.evaluate(() => window.blocked.toSorted()))
      .toEqual(["connect-src", "frame-src", "img-src", "script-src", "script-src-elem", "style-src-elem"]);
  });

  await test.step("the protocol serves nothing but the pages' files", async () => {
    const paths = [
      "app/icon.png",
      "other/icon.png",
      "app/..%2Fmain%2Fmain.js",
      "app/tables/../../main/main.js",
    ];
    const statuses = await app.evaluate(
      ({ net }, paths) =>
        Promise.all(
          paths.map((path) =>
            net.fetch(`mofang://${path}`).then(
              ({ status }) => status,
              ({ message }) => message,
            ),
          ),
        ),
      paths,
    );
    expect(statuses).toEqual([200, ...Array(3).fill("net::ERR_FILE_NOT_FOUND")]);
  });

  await test.step("permissions", async () => {
    expect(await page.evaluate(() => Notification.requestPermission())).toBe("denied");
    expect(
      await page.evaluate(async () => (await navigator.permissions.query({ name: "clipboard-read" })).state),
    ).toBe("denied");
  });

  await test.step("new windows and navigation", async () => {
    expect(await page.evaluate(() => window.open("maze.html") === null)).toBe(true);
    const wasPrevented = await app.evaluate(({ BrowserWindow }) => {
      const { webContents } = BrowserWindow.getAllWindows()[0];
      return new Promise((resolve) => {
        webContents.once("will-navigate", (event) => resolve(event.defaultPrevented));
        void webContents.executeJavaScript("location.href = 'maze.html'");
      });
    });
    expect(wasPrevented).toBe(true);
  });

  // Chromium logs each refusal as an error.
  expect(errors.splice(0).filter((error) => !error.includes("Content Security Policy"))).toEqual([]);
});

test("the game asks nothing of the network, and its session could not", async ({ launch, outside }) => {
  const netLog = test.info().outputPath("net-log.json");
  const { app, page, menu, quit } = await launch({ args: [`--log-net-log=${netLog}`] });
  // A text field is what would wake the spell checker.
  await menu("edit.typeMoves");
  await page.getByRole("textbox").pressSequentially("speling ");
  expect(await app.evaluate(({ session }) => session.defaultSession.isSpellCheckerEnabled())).toBe(false);
  expect(
    await app.evaluate(({ net }, url) => net.fetch(url).then(() => "fetched", String), outside),
  ).toContain("ERR_BLOCKED_BY_CLIENT");
  await quit();

  const { events } = JSON.parse(readFileSync(netLog, "utf8"));
  expect(events.flatMap(({ params }) => params?.url ?? [])).toEqual([]);
});

test("the package's fuses are set", async () => {
  test.skip(!isLinux, "Only the Linux package is built for the tests.");
  const wire = await getCurrentFuseWire(await packagedExecutable());
  const isOn = (fuse) => String.fromCharCode(wire[FuseV1Options[fuse]]) === "1";
  const expected = {
    EnableNodeOptionsEnvironmentVariable: false,
    GrantFileProtocolExtraPrivileges: false,
    OnlyLoadAppFromAsar: true,
    EnableEmbeddedAsarIntegrityValidation: true,
  };
  for (const [fuse, on] of Object.entries(expected)) expect(isOn(fuse), fuse).toBe(on);
});
