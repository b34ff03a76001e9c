import type { Activity } from "../../app/activity";
import type { App } from "../../app/app";
import type { Handler } from "../../app/commands/handler";
import { demonstration } from "../../app/game/demonstration";
import { mapFaces } from "../../core/cube/face";
import { invertMoves, isRotation, type Move, simplify } from "../../core/cube/move";
import { algorithm } from "../../core/cube/notation";
import type { State } from "../../core/cube/state";
import { withFuture, withMarks } from "../../core/game/game";
import { type Goal, IGNORED, masked } from "../../core/puzzles/puzzle";
import { COMMAND_IDS, COMMANDS, type CommandId, featureOf } from "../../shared/commands";
import { puzzleText } from "../../shared/i18n/puzzles";
import { type Emphasis, UNPAINTED_COLOUR } from "../../view/scene";
import type { Attempt } from "./attempt";
import { PuzzleCaption } from "./caption";
import { ruleOf } from "./goal-card";
import { puzzleJobs } from "./run-job";

/** The tutor, the solvers and the review know nothing of a puzzle's rules. */
const OTHER_HELP = COMMAND_IDS.filter(
  (id) =>
    ["tutor", "solver", "review"].includes(featureOf(id) ?? "") && COMMANDS[id].needs?.includes("playing"),
);
const UNAVAILABLE: Handler<CommandId> = { run: () => undefined, enabled: () => false };

function dimming(goal: Goal, state: State): Emphasis[] | undefined {
  const asked = masked(goal, state);
  return asked === state ? undefined : Array.from(asked, (letter) => (letter === IGNORED ? "dim" : "none"));
}

export interface Host {
  /** The very first puzzle shows the way with arrows. */
  showsTheWay(): boolean;
  onSolved(turns: number): void;
  next(): unknown;
}

/** Playing a puzzle: it keeps the rules, and takes over the commands that give help. */
export function puzzleActivity(app: App, attempt: Attempt, host: Host): Activity {
  const { desk, puzzle, rules } = attempt;

  function arrow(): Move | undefined {
    const [hint, halfMade] = [attempt.hint.value, attempt.halfMade.value];
    if (hint?.tells === "next") return attempt.asHeld(hint.next);
    if (halfMade) return attempt.asHeld(halfMade);
    if (!host.showsTheWay()) return undefined;
    const back = simplify(invertMoves([...algorithm(puzzle.setup), ...attempt.line.value.turns])).at(0);
    return back && attempt.asHeld(back);
  }

  async function watchSolution(): Promise<void> {
    const moves = await puzzleJobs(app)("solution", puzzle);
    if (!moves) return;
    attempt.retry();
    const laidOut = withFuture(
      desk.game.peek(),
      moves.map((move) => ({ move, by: "solver" })),
    );
    desk.amend(withMarks(laidOut, { assisted: true }));
    const { timeline } = demonstration(desk, { from: 0, moves });
    app.playback.show({
      ...playing,
      timeline,
      arrow: undefined,
      hidesColours: undefined,
      afterMoves(change) {
        if (change.by !== "history") desk.start(playing);
        playing.afterMoves?.(change);
      },
    });
  }

  const whileUnsolved = (run: () => unknown): Handler<CommandId> => ({
    run,
    enabled: () => !attempt.isSolved.value,
  });

  const playing: Activity = {
    keepsView: true,
    Caption: PuzzleCaption,
    arrow,
    get goOn() {
      return attempt.isSolved.value ? host.next : undefined;
    },
    onKey({ chord, repeat }) {
      const goesOn = chord === "Enter" && !repeat && attempt.isSolved.peek();
      if (goesOn) app.queue.enqueue(host.next);
      return goesOn;
    },
    // One face is a matter of one colour, which is easiest to find among blank stickers.
    ...(rules.goal === "face"
      ? { hexes: () => ({ ...mapFaces(() => UNPAINTED_COLOUR), U: app.shown.chosenScheme.value.hexes.U }) }
      : { emphasis: (drawn) => dimming(rules.goal, drawn) }),
    hidesColours: () =>
      rules.fromMemory === true && attempt.line.value.turns.length > 0 && !attempt.isSolved.value,
    onTurn({ moves }) {
      if (!attempt.breaksRules(moves)) return false;
      const rule = ruleOf(rules, app.shown.scheme.peek().palette);
      // The caption and the arrow already ask for the rest of a half turn.
      if (attempt.halfMade.peek()) app.notices.announce(puzzleText.finishHalf);
      else if (rule) app.notices.refuse(rule);
      return true;
    },
    afterMoves({ by, moves }) {
      attempt.followHint();
      const hasTurned = moves.some((move) => !isRotation(rules.size, move));
      if (by !== "history" && hasTurned && attempt.isSolved.peek() && !attempt.isWatched.peek())
        host.onSolved(attempt.line.peek().turns.length);
    },
    commands: {
      ...Object.fromEntries(OTHER_HELP.map((id) => [id, UNAVAILABLE])),
      "solve.hint": whileUnsolved(() => {
        app.playback.pause();
        desk.start(playing);
        return attempt.giveHint();
      }),
      "solve.play": watchSolution,
      "solve.seven": watchSolution,
      "solve.short": watchSolution,
      "solve.stop"() {
        attempt.dropHint();
        desk.start(playing);
      },
      "game.reset"() {
        desk.start(playing);
        attempt.retry();
      },
    },
  };
  return playing;
}
