import { SIZES } from "../../src-renderer/core/cube/state";
import { type Text, verbatim } from "../../src-renderer/core/language/text";
import type { CommandId, MazeCommand } from "../../src-renderer/shared/commands";
import { COURSE_MENU } from "../../src-renderer/shared/commands/course";
import { EDITOR_MENU } from "../../src-renderer/shared/commands/editor";
import { MY_CUBE_MENU } from "../../src-renderer/shared/commands/my-cube";
import { PLACE_IDS } from "../../src-renderer/shared/commands/places";
import { REVIEW_MENU } from "../../src-renderer/shared/commands/review";
import { SCANNER_MENU } from "../../src-renderer/shared/commands/scanner";
import { SOLVER_MENU } from "../../src-renderer/shared/commands/solver";
import { TEXT_MENU } from "../../src-renderer/shared/commands/text";
import { TIMER_MENU } from "../../src-renderer/shared/commands/timer";
import { TUTOR_MENU } from "../../src-renderer/shared/commands/tutor";
import { menuText, type roleNames } from "../../src-renderer/shared/i18n/commands";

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
        ...TEXT_MENU,
      ],
    },
    {
      label: menuText.view,
      items: [
        ...PLACE_IDS.map((place) => `place.${place}` as const),
        "-",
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
        "view.sound",
        "-",
        { role: "togglefullscreen" },
      ],
    },
    {
      label: menuText.solve,
      items: [
        ...TUTOR_MENU,
        ...SOLVER_MENU,
        "solve.cancel",
        "-",
        {
          label: menuText.playback,
          items: ["playback.toggle", "playback.back", "playback.forward", "playback.start", "playback.end"],
        },
        "solve.return",
        "solve.stop",
      ],
    },
    { label: menuText.myCube, items: [...SCANNER_MENU, ...EDITOR_MENU, ...MY_CUBE_MENU] },
    {
      label: menuText.timer,
      items: [...TIMER_MENU, ...REVIEW_MENU, "-", "records.backUp", "records.restore"],
    },
    { label: menuText.maze, items: ["maze.open", "maze.new", "maze.export"] },
    ...onMac<Submenu>({
      label: menuText.window,
      items: [{ role: "minimize" }, { role: "close" }],
    }),
    {
      label: menuText.help,
      items: ["help.tutor", ...COURSE_MENU, "help.keys", ...elsewhere("-", { role: "about" })],
    },
  ];
}
