import { app, BrowserWindow, type BrowserWindowConstructorOptions, nativeTheme, session } from "electron";
import { asked, guardBluetooth } from "../devices/permissions";
import { builtFile, ORIGIN } from "./protocol";

const SMALLEST_WINDOW = { width: 800, height: 600 } as const;

interface Asker {
  readonly isMainFrame: boolean;
  readonly requestingUrl?: string;
}

/** Only the cube's page gets the camera, or the microphone while a Stackmat is being connected. */
function isAllowed(permission: string, asker: Asker, media: readonly (string | undefined)[]): boolean {
  const isCubePage = asker.isMainFrame && asker.requestingUrl === `${ORIGIN}/index.html`;
  const isOffered = media[0] === "video" || (media[0] === "audio" && asked.microphone);
  return permission === "media" && isCubePage && media.length === 1 && isOffered;
}

/** No network for any page, and no permission but those. */
export function lockDownSession(): void {
  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_page, permission, answer, details) =>
    answer(isAllowed(permission, details, ("mediaTypes" in details && details.mediaTypes) || [])),
  );
  defaultSession.setPermissionCheckHandler((_page, permission, _origin, details) =>
    isAllowed(permission, details, [details.mediaType]),
  );
  // The spell checker would download dictionaries.
  defaultSession.setSpellCheckerEnabled(false);
  defaultSession.setSpellCheckerLanguages([]);
  const urls = ["http://*/*", "https://*/*", "ws://*/*", "wss://*/*"];
  defaultSession.webRequest.onBeforeRequest({ urls }, (_details, answer) => answer({ cancel: true }));
}

export function createSecureWindow(
  page: "index" | "maze",
  options: BrowserWindowConstructorOptions,
): BrowserWindow {
  const window = new BrowserWindow({
    minWidth: SMALLEST_WINDOW.width,
    minHeight: SMALLEST_WINDOW.height,
    backgroundColor: nativeTheme.shouldUseDarkColors ? "#15171c" : "#eef0f4",
    icon: builtFile("renderer", "icon.png"),
    ...options,
    webPreferences: {
      preload: builtFile("preload", "preload.cjs"),
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      spellcheck: false,
      // Later launches then find every function compiled, and not only the top level.
      v8CacheOptions: "bypassHeatCheckAndEagerCompile",
      // Electron would otherwise override Chromium's own switch.
      webgl: !app.commandLine.hasSwitch("disable-3d-apis"),
    },
  });
  guardBluetooth(window.webContents);
  window.webContents.on("will-navigate", (event) => event.preventDefault());
  window.webContents.setWindowOpenHandler(() => ({ action: "deny" }));
  // A load is cut short only when the window closes or its renderer dies, which crashes.ts deals with.
  window.loadURL(`${ORIGIN}/${page}.html`).catch(() => undefined);
  return window;
}
