import { untracked } from "@preact/signals";
import type { Activity } from "../../app/activity";
import type { Desk } from "../../app/game/desk";
import type { Scanner } from "../scanner";

/** Makes the scanner's screen the desk's activity while it is open, and then brings back the one that it covered. */
export function showScannerOver(desk: Desk, scanner: Scanner): void {
  let cover: Activity | undefined;
  let covered: Activity | undefined;
  scanner.screen.subscribe((screen) =>
    untracked(() => {
      const isCovering = cover !== undefined && desk.activity.value === cover;
      if (!isCovering) covered = desk.activity.value;
      cover = screen && { ...screen, commands: { "solve.stop": () => scanner.close(), ...screen.commands } };
      if (cover || isCovering) desk.start(cover ?? covered);
    }),
  );
}
