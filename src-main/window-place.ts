import { type BrowserWindow, type Rectangle, screen } from "electron";
import type { WindowPlace } from "./storage/preferences";

const FIRST_SIZE = { width: 1120, height: 760 };
/** How much of the window's top must be on a monitor for the player to get hold of it. */
const GRIP = 80;

function canBeGrabbed({ x, y, width }: Rectangle, area: Rectangle): boolean {
  const overlap = Math.min(x + width, area.x + area.width) - Math.max(x, area.x);
  return overlap >= GRIP && y >= area.y - GRIP && y <= area.y + area.height - GRIP;
}

/** The last place, or the same size centred on the main monitor where that place is gone. */
export function openingBounds(last: WindowPlace | undefined): Partial<Rectangle> {
  if (last && screen.getAllDisplays().some(({ workArea }) => canBeGrabbed(last, workArea))) {
    return { x: last.x, y: last.y, width: last.width, height: last.height };
  }
  const { workArea } = screen.getPrimaryDisplay();
  const { width, height } = last ?? FIRST_SIZE;
  return { width: Math.min(width, workArea.width), height: Math.min(height, workArea.height) };
}

export function watchPlace(window: BrowserWindow, remember: (place: WindowPlace) => void): void {
  const note = (): void => {
    if (!window.isMinimized()) remember({ ...window.getNormalBounds(), maximised: window.isMaximized() });
  };
  window.on("resize", note).on("move", note).on("maximize", note).on("unmaximize", note);
}
