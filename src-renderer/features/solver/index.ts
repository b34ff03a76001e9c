import "./solver.css";
import { batch, computed, effect, signal } from "@preact/signals";
import { h } from "preact";
import type { Activity } from "../../app/activity";
import type { App } from "../../app/app";
import type { Feature } from "../../app/feature-loader";
import { demonstration } from "../../app/game/demonstration";
import type { Desk } from "../../app/game/desk";
import { retrace, seek, solutionAhead, withSolution } from "../../core/game/game";
import type { CommandOf } from "../../shared/commands";
import { tutorText } from "../../shared/i18n/tutor";
import { type Solution, SolutionPanel } from "./solution-card";

/** Too brief to notice, and worth about a move. */
const FIRST_SEARCH_MS = 100;
const SHORTER_SEARCH_MS = 30_000;

/** Solutions with no lesson to them: short ones, and the moves retraced. */
export function createSolver(app: App): Feature {
  const { commands, notices, playback } = app;
  const runJob = app.jobs.of<typeof import("./jobs")>("solver");
  const solutions = new WeakMap<Activity, Solution>();
  const shown = computed(() => {
    const activity = app.desk.value.activity.value;
    return activity && solutions.get(activity);
  });
  /** How much of its time "Look for a Shorter One" has used, from 0 to 1. */
  const shorterSearch = signal<number | undefined>(undefined);

  function present(desk: Desk, solution: Solution): void {
    const activity = {
      ...demonstration(desk, solution),
      Panel: () => h(SolutionPanel, { solution, shorterSearch }),
    };
    solutions.set(activity, solution);
    desk.start(activity);
  }

  function layOut(desk: Desk, solution: Omit<Solution, "from">): void {
    batch(() => {
      desk.amend(withSolution(desk.game.peek(), solution.moves, { method: solution.method }));
      present(desk, { ...solution, from: desk.game.peek().cursor });
    });
  }

  function watch(desk: Desk, solution: Omit<Solution, "from">, paused = false): void {
    layOut(desk, solution);
    app.camera.faceHome();
    playback.isPlaying.value = !paused;
  }

  /** Searches on while the player watches. A better solution takes the place of the one on show. */
  async function lookForShorter(desk: Desk, first: Solution): Promise<void> {
    playback.pause();
    let best = first;
    let game = desk.game.peek();
    const search = new AbortController();
    const stopWatching = effect(() => {
      if (desk.game.value !== game || !desk.timeline.value) search.abort();
    });
    shorterSearch.value = 0;
    const state = seek(game, best.from).position;
    const last = await runJob(
      "short",
      { state, improveMs: SHORTER_SEARCH_MS },
      {
        signal: search.signal,
        onProgress({ best: found, elapsedMs }) {
          shorterSearch.value = elapsedMs / SHORTER_SEARCH_MS;
          if (found.moves.length >= best.moves.length) return;
          batch(() => {
            best = { ...best, ...found };
            desk.seekTo(best.from);
            layOut(desk, best);
            game = desk.game.peek();
          });
        },
      },
    );
    stopWatching();
    shorterSearch.value = undefined;
    if (last?.optimal) present(desk, { ...best, optimal: true });
    else if (last && best === first) notices.inform(tutorText.noShorter);
  }

  commands.define<CommandOf<"solver">>({
    async "solve.short"({ desk, argument }) {
      playback.pause();
      const found = await runJob("short", { state: desk.game.peek().position, improveMs: FIRST_SEARCH_MS });
      if (found) watch(desk, { ...found, method: "short" }, argument?.paused);
    },
    "solve.retrace"({ desk }) {
      const moves = retrace(desk.game.peek());
      if (moves.length === 0) notices.inform(tutorText.nothingToRetrace);
      else watch(desk, { moves, method: "retrace" });
    },
    "solve.shorter": {
      run: ({ desk }) => void (shown.value && lookForShorter(desk, shown.value)),
      enabled: () =>
        shown.value?.method === "short" && !shown.value.optimal && shorterSearch.value === undefined,
    },
  });

  return {
    resumeHelp(desk) {
      const game = desk.game.peek();
      const { help } = game.marks;
      const moves = solutionAhead(game);
      if (moves && (help?.method === "short" || help?.method === "retrace") && game.cursor >= help.from)
        present(desk, { method: help.method, from: help.from, moves });
    },
  };
}
