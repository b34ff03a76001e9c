import type { CommandId, MazeCommand } from "../../shared/commands";
import { COMMAND_IDS, MAZE_COMMAND_IDS } from "../../shared/commands";
import { commandNames } from "../../shared/i18n/commands";

function plain(words: string): string {
  return words.normalize("NFKC").toLowerCase().replaceAll("×", "x").replaceAll("’", "'");
}

/** The commands whose name in any language, or id, has every word. Those that begin so come first. */
export function findCommands(query: string): (CommandId | MazeCommand)[] {
  const words = plain(query).split(/\s+/).filter(Boolean);
  const found = [...COMMAND_IDS, ...MAZE_COMMAND_IDS].flatMap((id) => {
    const names = Object.values(commandNames[id]).map(plain);
    const has = (among: readonly string[]): boolean =>
      words.every((word) => among.some((name) => name.includes(word)));
    const begins = names.some((name) => name.startsWith(words.join(" ")));
    return id !== "help.find" && has([...names, plain(id)])
      ? { id, rank: begins ? 0 : has(names) ? 1 : 2 }
      : [];
  });
  return found.sort((a, b) => a.rank - b.rank).map(({ id }) => id);
}
