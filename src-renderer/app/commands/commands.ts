import { computed, type ReadonlySignal, signal } from "@preact/signals";
import {
  type ArgumentOf,
  COMMAND_IDS,
  COMMANDS,
  type CommandId,
  featureOf,
  TEXT_EDITS,
} from "../../shared/commands";
import type { App } from "../app";
import type { Desk } from "../game/desk";
import { CONDITIONS } from "./conditions";
import type { Call, Handler, Handlers } from "./handler";

function handlerIn(handlers: Partial<Handlers> | undefined, id: CommandId): Handler<CommandId> | undefined {
  const found = handlers?.[id] as Handler<CommandId> | Handler<CommandId>["run"] | undefined;
  return typeof found === "function" ? { run: found } : found;
}

/** Runs commands, wherever they come from: the menu, a key or a button. */
export class Commands {
  /** A text field has the focus, and takes Undo, Redo and Paste for itself. */
  readonly inTextField = signal(false);
  readonly #handlers = signal<Partial<Handlers>>({});
  /** Signals, so that a move wakes only the buttons that it changes. */
  readonly #enabled = new Map<CommandId, ReadonlySignal<boolean>>(
    COMMAND_IDS.map((id) => [id, computed(() => this.#applies(id))]),
  );

  constructor(private readonly app: App) {}

  define<Ids extends CommandId>(handlers: Handlers<Ids>): void {
    this.#handlers.value = { ...this.#handlers.peek(), ...handlers };
  }

  isEnabled(id: CommandId): boolean {
    return this.#enabled.get(id)?.value === true;
  }

  isChecked(id: CommandId): boolean {
    const { toggles } = COMMANDS[id];
    if (toggles) return this.app.settings[toggles].value;
    return handlerIn(this.#handlers.value, id)?.checked?.() ?? false;
  }

  isTextEdit(id: CommandId): id is keyof typeof TEXT_EDITS {
    return id in TEXT_EDITS && this.inTextField.value;
  }

  /** Runs a command after the input that came before it. */
  run<Id extends CommandId>(id: Id, argument?: ArgumentOf<Id>): void {
    // Cancelling cannot wait behind the search that it is to stop.
    if (id === "solve.cancel") this.app.jobs.cancel();
    else this.app.queue.enqueue(() => this.perform(id, argument));
  }

  runFromMenu(id: CommandId): void {
    if (this.isTextEdit(id)) void this.app.main.request("editText", TEXT_EDITS[id]);
    else this.run(id);
  }

  /** Runs a command now, from inside a queued task. It gives a promise only if there is something to wait for. */
  perform<Id extends CommandId>(id: Id, argument?: ArgumentOf<Id>): unknown {
    if (!this.isEnabled(id)) return undefined;
    const { features, places, settings, shown } = this.app;
    const desk = this.#deskFor(id);
    const call = { desk, size: shown.chosenSize.peek(), argument } as Call;
    const override = this.#override(id);
    if (override) return override.run(call);
    const { toggles } = COMMANDS[id];
    if (toggles) return settings.change({ [toggles]: !settings[toggles].peek() });

    const feature = featureOf(id);
    const handle = (): unknown => handlerIn(this.#handlers.peek(), id)?.run(call);
    if (desk.place === places.id.peek() && (!feature || features.isLoaded(feature))) return handle();
    return Promise.resolve(feature && features.load(feature))
      .then(() => places.open(desk.place))
      .then(handle);
  }

  #override(id: CommandId): Handler<CommandId> | undefined {
    const { desk, places } = this.app;
    return (
      handlerIn(desk.value.activity.value?.commands, id) ?? handlerIn(places.current.value?.commands, id)
    );
  }

  #deskFor(id: CommandId): Desk {
    const { desk, desks, places } = this.app;
    const { place, needs } = COMMANDS[id];
    if (this.#override(id)) return desk.value;
    if (place) return desks[place];
    return needs?.includes("playing") && !places.current.value?.showsGame() ? desks.play : desk.value;
  }

  #applies(id: CommandId): boolean {
    const override = this.#override(id);
    if (override) return override.enabled?.() ?? true;
    const { needs = [], startsDisabled } = COMMANDS[id];
    const desk = this.#deskFor(id);
    if (!needs.every((condition) => CONDITIONS[condition](desk, this.app))) return false;
    return handlerIn(this.#handlers.value, id)?.enabled?.() ?? !startsDisabled;
  }
}
