import { SIZES } from "../src-renderer/core/cube/state";
import { STEP_NUMBERS } from "../src-renderer/core/solver/seven-step/solution";
import type { CommandId, MazeCommand } from "../src-renderer/shared/commands";
import { menuText, type roleNames } from "../src-renderer/shared/i18n/commands";
import { type Text, verbatim } from "../src-renderer/shared/i18n/text";

export interface Submenu {
  readonly label: Text;
  readonly items: readonly Item[];
}

export type Item =
  | CommandId
  | MazeCommand
  | "-"
  | "recent-files"
  | "recent-games"
  | { readonly role: keyof typeof roleNames }
  | Submenu;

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
        "game.reset",
        { label: menuText.size, items: SIZES.map((size) => `size.${size}` as const) },
        "game.enterColours",
        "game.patterns",
        "-",
        "game.open",
        "recent-files",
        "recent-games",
        "game.save",
        "game.saveAs",
        ...elsewhere("-", "game.settings", "-", { role: "close" }, { role: "quit" }),
      ],
    },
    {
      label: menuText.edit,
      items: [
        "edit.undo",
        "edit.redo",
        "-",
        { role: "cut" },
        { role: "copy" },
        "edit.paste",
        { role: "selectAll" },
        "-",
        "edit.copyState",
        "edit.copyScramble",
        "edit.copySolution",
        "edit.typeMoves",
      ],
    },
    {
      label: menuText.view,
      items: [
        "view.3d",
        "view.flat",
        "view.net",
        "-",
        "view.zoomIn",
        "view.zoomOut",
        "view.reset",
        "-",
        "view.letters",
        "view.map",
        "view.pad",
        "-",
        { role: "togglefullscreen" },
      ],
    },
    {
      label: menuText.solve,
      items: [
        "solve.hint",
        "solve.guided",
        {
          label: menuText.practise,
          items: STEP_NUMBERS.map((step) => `practice.${step}` as const),
        },
        "-",
        "solve.seven",
        "solve.sevenShort",
        "solve.short",
        "solve.shorter",
        "solve.cancel",
        "solve.retrace",
        "-",
        {
          label: menuText.playback,
          items: ["playback.toggle", "playback.back", "playback.forward", "playback.start", "playback.end"],
        },
        "solve.return",
        "solve.stop",
      ],
    },
    {
      label: menuText.timer,
      items: [
        "timed.start",
        "timed.giveUp",
        "timed.inspection",
        "-",
        "records.show",
        "records.export",
        "records.backUp",
        "records.restore",
      ],
    },
    { label: menuText.maze, items: ["maze.open", "maze.new", "maze.export"] },
    ...onMac<Submenu>({ label: menuText.window, items: [{ role: "minimize" }, { role: "close" }] }),
    {
      label: menuText.help,
      items: ["help.tutor", "help.method", "help.keys", ...elsewhere("-", { role: "about" })],
    },
  ];
}
