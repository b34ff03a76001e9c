import { h, type JSX } from "preact";
import type { Behaviour } from "../../app/activity";
import type { App } from "../../app/app";
import type { Feature } from "../../app/feature-loader";
import type { Size } from "../../core/cube/state";
import type { CommandOf } from "../../shared/commands";
import { createEditor, playWith } from "../editor";
import { createScanner } from "../scanner";
import { useDroppedPictures } from "./drop-pictures";
import { MyCube } from "./my-cube";
import { pasteOfPictures } from "./paste-pictures";
import { showScannerOver } from "./scanner-cover";
import { solveSmartCubes } from "./smart-cube";
import { StartView } from "./start-view";

/** The solvers' commands, for the real cube in place of a game. */
function solvingCommands(app: App, myCube: MyCube): Behaviour["commands"] {
  const enabled = (): boolean => myCube.cubeToSolve.value !== undefined;
  // These search for long, or end elsewhere than solved, so they are watched in Play.
  const inPlay = (id: "solve.optimal" | "solve.pattern") => ({
    enabled,
    async run() {
      const cube = myCube.cubeToSolve.peek();
      if (cube) await playWith(app, cube.state, cube.palette);
      await app.commands.perform(id);
    },
  });
  return {
    "solve.optimal": inPlay("solve.optimal"),
    "solve.pattern": inPlay("solve.pattern"),
    "solve.short": { enabled, run: () => myCube.solve("short") },
    "solve.seven": { enabled, run: () => myCube.solve("seven") },
    "solve.guided": { enabled, run: () => myCube.solve() },
    "solve.play": { enabled, run: () => myCube.solve(app.settings.solveBy.peek()) },
    "solve.hint": { enabled, run: () => myCube.hint() },
  };
}

/** The Solve My Cube place: a real cube is entered, and its solution followed. */
export function createMyCube(app: App): Feature {
  const { editor } = app.features.get(createEditor);
  const scanner = app.features.get(createScanner);
  const myCube = new MyCube(app);
  const solving = solvingCommands(app, myCube);
  const pasting = pasteOfPictures(app, scanner);
  showScannerOver(app.desks.myCube, scanner);
  solveSmartCubes(app, myCube);

  function View(): JSX.Element {
    useDroppedPictures(app, scanner);
    const screen = myCube.screen.value;
    return screen
      ? h(screen.View, {})
      : h(StartView, { follower: myCube.follower, resume: () => myCube.resume() });
  }

  app.places.define("myCube", {
    View,
    get Bar() {
      return myCube.screen.value?.Bar;
    },
    // Only the real cube moves this game on.
    showsGame: () => false,
    store: myCube.follower.store,
    size: () =>
      myCube.isFollowing.value || (myCube.screen.value?.cube && !myCube.isEditing.value)
        ? undefined
        : editor.drafts.size.value,
    get chooseSize() {
      const canChoose = myCube.isEditing.value || !myCube.screen.value;
      return canChoose ? (size: Size) => editor.chooseSize(size) : undefined;
    },
    get commands() {
      return { ...(myCube.screen.value && solving), ...pasting.value };
    },
    onKey({ chord, repeat }) {
      if (myCube.screen.peek() || chord !== "Enter") return false;
      if (!repeat) app.commands.run("scan.camera");
      return true;
    },
    isWatched: () => myCube.isFollowing.value && !myCube.follower.isFinished.value,
    wantsCube: () => editor.errand.peek() !== undefined,
    enter: () => myCube.enter(),
    leave: () => scanner.close(),
  });
  app.commands.define<CommandOf<"myCube">>({
    "myCube.smart": {
      run: () => myCube.solveSmartCube(),
      enabled: () => app.devices.cube.value !== undefined,
    },
    "myCube.another": {
      run({ desk }) {
        editor.drafts.forgetUsed();
        desk.stop();
      },
      enabled: () => myCube.isFollowing.value && myCube.follower.isFinished.value,
    },
    "myCube.different": { run: () => myCube.check(), enabled: () => myCube.isFollowing.value },
  });
  return { ready: myCube.ready };
}
