// The whole app in Node: a main process that keeps things in memory, and jobs run in this thread.
import * as v from "valibot";
import { expect, onTestFinished } from "vitest";
import { startApp } from "../../../src-renderer/app/start";
import { FEATURES } from "../../../src-renderer/features";
import { jobRunner } from "../../../src-renderer/features/run-job";
import { GAME_REQUESTS } from "../../../src-renderer/shared/contracts/game";
import { canFollow, outlineOf, withProgress } from "../../../src-renderer/shared/formats/saved-game";
import { defaultSettings } from "../../../src-renderer/shared/formats/settings";
import { shortTables } from "../tables";

const DOCUMENTS = import.meta.glob("../../../src-renderer/shared/documents/*.ts", {
  eager: true,
  import: "default",
});

/** A feature with requests of its own answers them in `requests/NAME.ts`: `(disk, outside) => handlers`. */
const FEATURE_REQUESTS = import.meta.glob("./requests/*.ts", { eager: true, import: "default" });

/** What outlasts a launch. */
export function newDisk(settings = {}) {
  return {
    settings: { ...defaultSettings(), ...settings },
    recentGames: new Map(),
    snapshots: {},
    progress: {},
    documents: {},
  };
}

/** What the real main process would refuse fails the test, even where the page carries on. */
function accepted(outside, schema, value) {
  const result = v.safeParse(schema, value);
  if (result.success) return result.output;
  const error = new v.ValiError(result.issues);
  outside.errors.push(error);
  throw error;
}

function standInHandlers(disk, outside) {
  // As in the main process, further progress counts from the game that is handed over.
  const loadGame = (size) => {
    if (disk.progress[size]) disk.snapshots[size] = withProgress(disk.snapshots[size], disk.progress[size]);
    disk.progress[size] = undefined;
    return disk.snapshots[size];
  };
  const formatOf = (name) => Object.values(DOCUMENTS).find((format) => format.name === name);
  return {
    boot: () => ({
      settings: disk.settings,
      game: loadGame(disk.settings.size),
      systemLanguage: "en",
      isMac: false,
    }),
    storeSettings: (settings) => Object.assign(disk, { settings }),
    showMenu: (menu) => Object.assign(outside, { menu }),
    loadGame,
    storeGame({ game }) {
      disk.snapshots[game.size] = game;
      disk.progress[game.size] = undefined;
    },
    storeProgress({ size, progress }) {
      const follows = (sequel) => canFollow(outlineOf(disk.snapshots[size]), sequel);
      disk.progress[size] = accepted(outside, v.custom(follows), progress);
    },
    keepRecentGame: ({ game, leftAt }) => void disk.recentGames.set(leftAt, game),
    forgetRecentGame: (leftAt) => void disk.recentGames.delete(leftAt),
    readClipboard: () => outside.clipboard,
    writeClipboard: (clipboard) => Object.assign(outside, { clipboard }),
    loadDocument: (name) => disk.documents[name],
    storeDocument: ({ name, content }) =>
      Object.assign(disk.documents, { [name]: accepted(outside, formatOf(name).schema, content) }),
  };
}

function keyEvent(chord, timeStamp) {
  const name = chord.replace(/^((Mod|Shift|Alt)\+)+/, "");
  const code = /^[A-Z]$/.test(name) ? `Key${name}` : /^\d$/.test(name) ? `Digit${name}` : name;
  const held = (modifier) => chord.includes(`${modifier}+`);
  const modifiers = { ctrlKey: held("Mod"), shiftKey: held("Shift"), altKey: held("Alt"), metaKey: false };
  return { key: name === "Space" ? " " : name, code, repeat: false, timeStamp, ...modifiers };
}

/**
 * Starts the app, and gives the handles that a test plays it by. Launch again on its `disk` for a restart.
 * `requests` answers more of the main process's requests. An unexpected error fails the test.
 */
export async function launch({
  settings = {},
  disk = newDisk(settings),
  requests = {},
  startWorker = undefined,
} = {}) {
  const outside = { clipboard: "", menu: undefined, now: 0, sounds: [], errors: [] };
  const handlers = Object.assign(
    {},
    ...[standInHandlers, ...Object.values(FEATURE_REQUESTS)].map((make) => make(disk, outside)),
    requests,
  );
  const listeners = [];
  const runJob = jobRunner(shortTables);
  const app = await startApp(
    {
      firstPicture: Promise.resolve(),
      main: {
        request: async (name, payload) =>
          handlers[name]?.(accepted(outside, GAME_REQUESTS[name], structuredClone(payload))),
        listen: (listener) => listeners.push(listener),
        openDropped: () => undefined,
      },
      now: () => outside.now,
      startWorker:
        startWorker ?? (() => ({ run: async (...job) => structuredClone(await runJob(...job)), end() {} })),
      prefersReducedMotion: () => true,
      playSound: (sound) => outside.sounds.push(sound),
      reportError: (error) => outside.errors.push(error),
    },
    FEATURES,
  );
  onTestFinished(() => {
    app.playback.pause();
    for (const desk of Object.values(app.desks)) desk.pauseClock();
    expect(outside.errors).toEqual([]);
  });

  /** Waits until all input so far has been handled. */
  const settled = () => new Promise((resolve) => app.queue.enqueue(() => resolve(undefined)));
  const press = (...chords) => {
    for (const chord of chords) app.keyboard.press(keyEvent(chord, outside.now));
    return settled();
  };
  const run = (id, argument = undefined) => {
    app.commands.run(id, argument);
    return settled();
  };
  await settled();
  return {
    app,
    disk,
    outside,
    settled,
    run,
    press,
    /** Presses the default keys for face, wide, slice and whole-cube moves. */
    pressMoves: (moves) =>
      press(
        ...moves.split(" ").flatMap((name) => {
          const letter = name[0].toUpperCase();
          const quarter = [
            ...(name[1] === "w" ? ["W"] : []),
            name.endsWith("'") ? `Shift+${letter}` : letter,
          ];
          return name.endsWith("2") ? [...quarter, ...quarter] : quarter;
        }),
      ),
    paste(text) {
      outside.clipboard = text;
      return run("edit.paste");
    },
    /** Sends one of the main process's events. */
    send(name, payload) {
      for (const listener of listeners) listener[name]?.(payload);
      return settled();
    },
    state: () => app.shown.state.value,
    messages: () => app.notices.shown.value.map(({ message }) => message.en),
  };
}
