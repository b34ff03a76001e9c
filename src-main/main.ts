import { app, Menu } from "electron";
import { userFilesWritten } from "./files";
import { fileHandedOver, handOver, readLaunchArguments } from "./launch-arguments";
import { openShell } from "./open-shell";
import { registerScheme, servePages } from "./protocol";
import { lockDownSession } from "./secure-window";
import type { Shell } from "./shell";
import { isWritable } from "./storage/stored-file";

const launch = readLaunchArguments(process.argv, app.getAppPath());

function saveBeforeQuitting({ storage, window }: Shell): void {
  window.on("closed", () => app.quit());
  app.once("will-quit", (event) => {
    event.preventDefault();
    void userFilesWritten()
      .then(storage.flush)
      .then(() => app.exit());
  });
}

async function start(): Promise<Shell> {
  await app.whenReady();
  lockDownSession();
  servePages();
  app.setAboutPanelOptions({ applicationName: "Mofang 魔方", applicationVersion: app.getVersion() });
  const shell = openShell(launch.language);
  saveBeforeQuitting(shell);
  return shell;
}

function run(): void {
  registerScheme();
  // Spares Electron building its default menu.
  Menu.setApplicationMenu(null);
  // Lets a machine without a GPU draw the cube in software. It is unsafe only for pages that are not one's own.
  app.commandLine.appendSwitch("enable-unsafe-swiftshader");
  const started = start();
  const receive = async (file: string | undefined): Promise<void> => {
    const { window, openFile } = await started;
    if (window.isMinimized()) window.restore();
    window.show();
    if (file) await openFile(file);
  };
  if (launch.file) void receive(launch.file);
  app.on("second-instance", (_event, _argv, _folder, data) => void receive(fileHandedOver(data)));
  // macOS sends this before the app is ready.
  app.on("open-file", (event, file) => {
    event.preventDefault();
    void receive(file);
  });
}

// The lock is a file, so a disk that takes nothing refuses it just as a running game does.
if (app.requestSingleInstanceLock(handOver(launch)) || !isWritable(app.getPath("userData"))) run();
else app.quit();
