import { app, Menu } from "electron";
import { enableBluetooth } from "./devices/permissions";
import { fileHandedOver, handOver, readLaunchArguments } from "./launch/arguments";
import { becomeOnlyWriter, hasLockFile } from "./launch/only-writer";
import { openShell } from "./launch/open-shell";
import { saveBeforeQuitting } from "./launch/quitting";
import { isWritable } from "./storage/stored-file";
import { registerScheme, servePages } from "./window/protocol";
import { lockDownSession } from "./window/secure-window";
import type { Shell } from "./window/shell";

const launch = readLaunchArguments(process.argv, app.getAppPath());

/** One data folder has one writer. A launch that finds another hands its file over. */
async function mayRun(receive: (file: string | undefined) => void): Promise<boolean> {
  const folder = app.getPath("userData");
  const message = handOver(launch);
  const hasLock = app.requestSingleInstanceLock(message);
  if (!hasLock && isWritable(folder)) return false;
  const isOnlyWriter = await becomeOnlyWriter(folder, message.url ?? "", (url) => {
    // With the lock, the same message comes as "second-instance".
    if (!hasLock) receive(url ? fileHandedOver({ url }) : undefined);
  });
  return isOnlyWriter ?? (hasLock || !hasLockFile(folder));
}

async function start(): Promise<Shell | undefined> {
  if (!(await mayRun(receive))) return void app.exit();
  await app.whenReady();
  lockDownSession();
  servePages();
  app.setAboutPanelOptions({ applicationName: "Mofang 魔方", applicationVersion: app.getVersion() });
  const shell = openShell(launch.language);
  saveBeforeQuitting(shell);
  return shell;
}

async function receive(file: string | undefined): Promise<void> {
  const shell = await started;
  if (!shell || shell.window.isDestroyed()) return;
  if (shell.window.isMinimized()) shell.window.restore();
  shell.window.show();
  if (file) await shell.openFile(file);
}

registerScheme();
enableBluetooth();
// Spares Electron building its default menu.
Menu.setApplicationMenu(null);
// Lets a machine without a GPU draw the cube in software. It is unsafe only for pages that are not one's own.
app.commandLine.appendSwitch("enable-unsafe-swiftshader");
const started = start();
if (launch.file) void receive(launch.file);
app.on("second-instance", (_event, _argv, _folder, data) => void receive(fileHandedOver(data)));
// macOS sends this before the app is ready.
app.on("open-file", (event, file) => {
  event.preventDefault();
  void receive(file);
});
