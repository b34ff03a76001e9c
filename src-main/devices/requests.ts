import { systemPreferences } from "electron";
import type { DevicesContract } from "../../src-renderer/shared/contracts/devices";
import type { Handlers } from "../window/ipc";
import type { Shell } from "../window/shell";
import { asked } from "./permissions";

export function deviceRequests({ window, send }: Shell): Handlers<DevicesContract> {
  const page = window.webContents;
  let answer: ((id: string) => void) | undefined;
  return {
    async openChooser() {
      answer = undefined;
      asked.chooser = {
        page,
        onDevices(devices, choose) {
          answer = choose;
          send(
            "devicesInReach",
            devices.map(({ deviceId, deviceName }) => ({ id: deviceId, name: deviceName })),
          );
        },
      };
      // Chromium wants a click in the page, which a menu item is not. This counts as one.
      await page.executeJavaScript("undefined", true);
    },
    chooseDevice(id) {
      answer?.(id);
      answer = asked.chooser = undefined;
    },
    async allowMicrophone(isWanted) {
      // macOS asks the player once, and remembers the answer.
      asked.microphone =
        isWanted &&
        (process.platform !== "darwin" || (await systemPreferences.askForMediaAccess("microphone")));
      return asked.microphone;
    },
  };
}
