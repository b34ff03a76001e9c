import { computed, effect } from "@preact/signals";
import { h } from "preact";
import type { App } from "../../app/app";
import type { Feature } from "../../app/feature-loader";
import type { CommandOf } from "../../shared/commands";
import { deviceText } from "../../shared/i18n/devices";
import { makeAttached } from "./attached";
import { LeadCaption, Note } from "./captions";
import { DevicesSheet } from "./devices-sheet";
import { Mirror } from "./mirror";
import { Status } from "./status";
import { makeTilt } from "./tilt";
import { goOnAtAWiggle } from "./wiggle";

/** Smart cubes and hardware timers. The other features see them through `app.devices`. */
export function createDevices(app: App): Feature {
  const { commands, devices, features, notices, places, sheet } = app;
  const attached = features.get(makeAttached);
  const mirror = new Mirror(
    app,
    computed(() => attached.cube.value !== undefined),
  );
  features.get(makeTilt);
  goOnAtAWiggle(app);

  commands.define<CommandOf<"devices">>({
    "device.connect"() {
      sheet.value = DevicesSheet;
      void attached.look();
    },
    "device.markSolved": {
      run() {
        attached.cube.peek()?.markSolved();
        notices.inform(deviceText.markedSolved);
      },
      enabled: () => attached.cube.value?.status.value === "connected",
    },
  });

  // The Timer is not loaded for this, but once the player is there.
  effect(() => {
    if (places.id.value === "timer") void import("./timing").then(({ joinTimer }) => features.get(joinTimer));
  });
  const hasAny = computed(() => attached.all.value.some(({ kind }) => kind.value));
  effect(() => {
    devices.Status.value = hasAny.value ? Status : undefined;
  });
  devices.Caption.value = () => h(devices.detour.value ? LeadCaption : Note, { mirror });
  return { ready: attached.memory.document.ready };
}
