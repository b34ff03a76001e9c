import * as v from "valibot";

export const DEVICE_REQUESTS = {
  /** The page is about to ask for a Bluetooth device. */
  openChooser: v.undefined(),
  /** A device's id, or "" for none. */
  chooseDevice: v.string(),
  /** Whether the page may open the microphone. */
  allowMicrophone: v.boolean(),
};

export interface DeviceInReach {
  /** Its Bluetooth address, except on macOS. */
  readonly id: string;
  readonly name: string;
}

/** What the devices' feature and the main process say to each other. */
export interface DevicesContract {
  readonly requests: typeof DEVICE_REQUESTS;
  readonly replies: { readonly allowMicrophone: boolean };
  readonly events: { readonly devicesInReach: readonly DeviceInReach[] };
}
