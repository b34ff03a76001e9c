import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Behaviour } from "../../app/activity";
import type { App } from "../../app/app";
import type { Scanner } from "../scanner";

/** A copied picture has no text, and copied files have their paths. */
const MAY_BE_PICTURES = /^($|file:|\/[^/*]|[A-Z]:\\)/;

/** A Paste that takes pictures as photos of the cube, and steps aside for the usual one with anything else. */
export function pasteOfPictures(
  { commands, main }: App,
  scanner: Scanner,
): ReadonlySignal<Behaviour["commands"]> {
  const isAside = signal(false);
  async function paste(): Promise<void> {
    if (MAY_BE_PICTURES.test(await main.request("readClipboard", undefined)) && (await scanner.pastePhotos()))
      return;
    isAside.value = true;
    const pasting = commands.perform("edit.paste");
    isAside.value = false;
    await pasting;
  }
  return computed(() => (isAside.value ? undefined : { "edit.paste": paste }));
}
