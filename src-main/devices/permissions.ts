import { app, type WebContents } from "electron";

/** What the cube's page has asked for. Outside those moments, no page gets Bluetooth or the microphone. */
export const asked: {
  microphone: boolean;
  chooser?: {
    readonly page: WebContents;
    onDevices(devices: readonly Electron.BluetoothDevice[], choose: (id: string) => void): void;
  };
} = { microphone: false };

/** Must run before the app is ready. It opens nothing: Chromium turns to the adapter when a page first asks. */
export function enableBluetooth(): void {
  // Linux has no Web Bluetooth without the first. On macOS, only an advertisement gives a cube's address.
  app.commandLine.appendSwitch("enable-blink-features", "WebBluetooth,WebBluetoothWatchAdvertisements");
}

/** The session's permission handlers do not cover Bluetooth. Only its chooser does. */
export function guardBluetooth(page: WebContents): void {
  page.on("select-bluetooth-device", (event, devices, choose) => {
    event.preventDefault();
    if (asked.chooser?.page === page) asked.chooser.onDevices(devices, choose);
    else choose("");
  });
}
