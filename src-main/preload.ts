import { contextBridge, ipcRenderer, webUtils } from "electron";
import { type Bridge, CHANNELS } from "../src-renderer/shared/contracts/bridge";

const bridge: Bridge = {
  request: (name, payload) => ipcRenderer.invoke(CHANNELS.request, name, payload),
  listen(listener) {
    ipcRenderer.on(CHANNELS.event, (_, name: string, payload: unknown) => listener(name, payload));
    ipcRenderer.send(CHANNELS.event);
  },
  openDropped: (file) => ipcRenderer.send(CHANNELS.drop, webUtils.getPathForFile(file as File)),
};

contextBridge.exposeInMainWorld("mofang", bridge);
