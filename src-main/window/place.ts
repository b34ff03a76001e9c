import { type BrowserWindow, type Rectangle, screen } from "electron";
import type { WindowPlace } from "../storage/preferences";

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

/** A window that is being maximised grows a moment before it says so. */
const SETTLE_MS = 200;

/**
 * Keeps the bounds of the ordinary window only. On Wayland `getNormalBounds` of a maximised one counts
 * its shadow, by which it would grow at every launch.
 */
export function watchPlace(
  window: BrowserWindow,
  last: WindowPlace | undefined,
  remember: (place: WindowPlace) => void,
): void {
  let ordinary: Rectangle = last ?? window.getBounds();
  let timer: NodeJS.Timeout | undefined;
  const note = (): void => {
    clearTimeout(timer);
    timer = undefined;
    if (window.isDestroyed() || window.isMinimized() || window.isFullScreen()) return;
    const maximised = window.isMaximized();
    if (!maximised) ordinary = window.getBounds();
    remember({ ...ordinary, maximised });
  };
  const noteSoon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(note, SETTLE_MS);
  };
  window.on("resize", noteSoon).on("move", noteSoon).on("maximize", noteSoon).on("unmaximize", noteSoon);
  window.on("close", () => timer && note());
}
