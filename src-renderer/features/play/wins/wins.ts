import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Change } from "../../../app/activity";
import type { App } from "../../../app/app";
import type { Desk, DeskWatcher } from "../../../app/game/desk";
import { isSolved } from "../../../core/cube/state";
import { type Game, withMarks } from "../../../core/game/game";
import { wins, withScramble } from "../../../core/game/win";

/** How a win stands among the player's others of its kind. */
export interface Standing {
  readonly isBest: boolean;
  /** As it is printed. */
  readonly best?: string;
}

export interface Win {
  /** The game as its desk has it. */
  readonly shown: Game;
  /** The same, where a scramble that was typed counts as a scramble. */
  readonly game: Game;
  /** "again" is a game that was won, taken back and won again. Only "won" is kept. */
  readonly kind: "won" | "again" | "watched";
  readonly ms: number;
  /** The clock at each move, if all were made since the game was opened. */
  readonly times?: readonly number[];
  readonly standing?: Standing;
}

export interface Wins {
  /** The game on show has just ended so. */
  readonly current: ReadonlySignal<Win | undefined>;
  dismiss(): void;
  /** Makes a desk's games count. */
  watcherOf(desk: Desk, onWin?: (win: Win) => void): DeskWatcher;
}

export function createWins(app: App): Wins {
  const latest = signal<Win | undefined>(undefined);

  async function keep(win: Win): Promise<void> {
    const standing = await (await import("./keep-win")).keepWin(app, win);
    if (latest.peek() === win) latest.value = { ...win, standing };
  }

  function watcherOf(desk: Desk, onWin?: (win: Win) => void): DeskWatcher {
    /** The clock at each entry of the history. */
    let times: number[] = [];
    /** How many moves were typed or pasted to scramble a new cube. */
    let typedScramble = 0;

    function note({ before, after, by }: Change): void {
      for (let index = before.cursor; index < after.cursor; index++)
        times[index] = Math.round(desk.clock.elapsedMs);
      if (by !== "history" && before.cursor < typedScramble) typedScramble = 0;
      if (by !== "typing") return;
      if (before.cursor === 0 && isSolved(before.position)) typedScramble = after.cursor;
      else if (!after.marks.assisted) desk.amend(withMarks(desk.game.peek(), { assisted: true }));
    }

    function end({ before, after, by }: Change): void {
      const shown = desk.game.peek();
      const game = withScramble(shown, typedScramble);
      const ms = Math.round(desk.clock.elapsedMs);
      if (by === "history") {
        const isWatched =
          after.cursor > before.cursor &&
          desk.timeline.peek() &&
          game.marks.help?.method !== "reconstruction";
        if (isWatched) latest.value = { shown, game, kind: "watched", ms };
        return;
      }
      if (game.cursor === game.scrambleLength || !wins(before, game)) return;
      const known = times.slice(game.scrambleLength, game.cursor).filter((time) => time !== undefined);
      const isTimed = known.length === game.cursor - game.scrambleLength;
      const win: Win = {
        shown,
        game,
        kind: game.marks.won ? "again" : "won",
        ms,
        times: isTimed ? known : undefined,
      };
      latest.value = win;
      app.celebrate();
      if (win.kind !== "won") return;
      desk.amend(withMarks(shown, { won: true }));
      keep(win).catch((error) => app.fail(error));
      onWin?.(win);
    }

    return {
      beforeLeaving() {
        [times, typedScramble] = [[], 0];
      },
      afterMoves(change) {
        note(change);
        if (desk.solved.peek()) end(change);
      },
    };
  }

  return {
    current: computed(() => {
      const [win, { history, cursor }] = [latest.value, app.desk.value.game.value];
      return win?.shown.history === history && win.shown.cursor === cursor ? win : undefined;
    }),
    dismiss() {
      latest.value = undefined;
    },
    watcherOf,
  };
}
