// The baseline: the least that an Electron app with a WebGL canvas can be.
import { app, BrowserWindow } from "electron";

app.commandLine.appendSwitch("enable-unsafe-swiftshader");
app.whenReady().then(() => new BrowserWindow({ width: 1120, height: 760 }).loadFile("index.html"));
