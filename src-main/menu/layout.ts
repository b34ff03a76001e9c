import { SIZES } from "../../src-renderer/core/cube/state";
import { type Text, verbatim } from "../../src-renderer/core/language/text";
import type { CommandId, MazeCommand } from "../../src-renderer/shared/commands";
import { menuText, type roleNames } from "../../src-renderer/shared/i18n/commands";

export interface Submenu {
  readonly label: Text;
  readonly items: readonly Item[];
}

export type Item =
  CommandId | MazeCommand | "-" | "recent-files" | { readonly role: keyof typeof roleNames } | Submenu;

/** The few commands that people look for in a menu. The rest live where they are used, and Find a Command has all. */
export function menuLayout(isMac: boolean): Submenu[] {
  const onMac = <T>(...items: T[]): T[] => (isMac ? items : []);
  const elsewhere = (...items: Item[]): Item[] => (isMac ? [] : items);
  return [
    ...onMac<Submenu>({
      label: verbatim("Mofang"),
      items: [
        { role: "about" },
        "-",
        "game.settings",
        "-",
        { role: "hide" },
        { role: "hideOthers" },
        "-",
        { role: "quit" },
      ],
    }),
    {
      label: menuText.game,
      items: [
        "game.scramble",
        "game.puzzle",
        "game.daily",
        { label: menuText.size, items: SIZES.map((size) => `size.${size}` as const) },
        { label: menuText.maze, items: ["maze.new", "maze.open", "maze.export"] },
        "-",
        "game.recent",
        "game.open",
        "recent-files",
        "game.save",
        "game.saveAs",
        "-",
        "records.backUp",
        "records.restore",
        ...elsewhere("-", "game.settings", { role: "quit" }),
      ],
    },
    {
      label: menuText.edit,
      items: [
        "edit.undo",
        "edit.redo",
        "-",
        // Without these items, a Mac's text fields would not get their keys.
        ...onMac<Item>({ role: "cut" }, { role: "copy" }, { role: "selectAll" }),
        "edit.copyState",
        "edit.paste",
      ],
    },
    {
      label: menuText.view,
      items: [
        "place.play",
        "place.learn",
        "place.myCube",
        "place.timer",
        "-",
        "view.3d",
        "view.flat",
        "view.net",
        "view.letters",
        "-",
        "view.zoomIn",
        "view.zoomOut",
        "view.reset",
        { role: "togglefullscreen" },
      ],
    },
    {
      label: menuText.solve,
      items: [
        "solve.hint",
        "solve.guided",
        "solve.play",
        "-",
        "solve.seven",
        "solve.short",
        "-",
        "playback.start",
        "playback.end",
      ],
    },
    { label: menuText.myCube, items: ["scan.camera", "scan.photos", "-", "device.connect"] },
    { label: menuText.timer, items: ["timer.real", "timed.start", "-", "records.import", "records.export"] },
    ...onMac<Submenu>({
      label: menuText.window,
      items: [{ role: "minimize" }, { role: "close" }],
    }),
    {
      label: menuText.help,
      items: ["help.find", "help.keys", ...elsewhere("-", { role: "about" })],
    },
  ];
}
