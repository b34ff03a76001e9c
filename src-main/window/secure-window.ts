import { app, BrowserWindow, type BrowserWindowConstructorOptions, nativeTheme, session } from "electron";
import { isForOurCamera } from "../scanner/camera";
import { builtFile, ORIGIN } from "./protocol";

const SMALLEST_WINDOW = { width: 800, height: 600 } as const;

/** No network for any page, and no permission but the camera. */
export function lockDownSession(): void {
  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_page, permission, answer, details) =>
    answer(isForOurCamera(permission, details, ("mediaTypes" in details && details.mediaTypes) || [])),
  );
  defaultSession.setPermissionCheckHandler((_page, permission, _origin, details) =>
    isForOurCamera(permission, details, [details.mediaType]),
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
  window.webContents.on("will-navigate", (event) => event.preventDefault());
  window.webContents.setWindowOpenHandler(() => ({ action: "deny" }));
  // A load is cut short only when the window closes or its renderer dies, which crashes.ts deals with.
  window.loadURL(`${ORIGIN}/${page}.html`).catch(() => undefined);
  return window;
}
