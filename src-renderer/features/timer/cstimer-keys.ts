import type { App } from "../../app/app";
import type { EventId } from "../../core/timer/events";
import type { CommandId } from "../../shared/commands";
import type { Timer } from "./timer";

const COMMAND_KEYS: ReadonlyMap<string, CommandId> = new Map([
  ["Mod+1", "timer.noPenalty"],
  ["Mod+2", "timer.plusTwo"],
  ["Mod+3", "timer.dnf"],
]);

// biome-ignore format: the cubes, and then the others
const EVENT_KEYS: ReadonlyMap<string, EventId> = new Map(Object.entries({
  "Alt+2": "222", "Alt+3": "333", "Alt+4": "444", "Alt+5": "555", "Alt+6": "666", "Alt+7": "777",
  "Alt+1": "sq1", "Alt+P": "pyram", "Alt+M": "minx", "Alt+C": "clock", "Alt+S": "skewb",
}));

const SESSION_KEYS: ReadonlyMap<string, number> = new Map([
  ["Alt+ArrowUp", -1],
  ["Alt+ArrowDown", 1],
]);

/** What a key does in csTimer, where that is not what it does here. */
export function csTimerAction({ commands }: App, timer: Timer, chord: string): (() => unknown) | undefined {
  const [command, event, step] = [COMMAND_KEYS.get(chord), EVENT_KEYS.get(chord), SESSION_KEYS.get(chord)];
  if (command) return () => commands.perform(command);
  if (event) return () => timer.chooseEvent(event);
  if (!step) return undefined;
  return () => {
    const all = timer.sessions.all.peek();
    const next = all[all.findIndex(({ id }) => id === timer.sessions.current.peek().id) + step];
    if (next) timer.choose(next.id);
  };
}
