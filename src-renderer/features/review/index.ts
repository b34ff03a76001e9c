import type { App } from "../../app/app";
import { movesOf } from "../../core/game/history";
import { finishNamed } from "../../core/review/recognition/recognise";
import { MOST_REVIEWED_MOVES, type Reconstruction } from "../../core/review/reconstruction";
import { upright } from "../../core/review/upright";
import { winsSessionWithId } from "../../core/timer/contest";
import { cubeEventId } from "../../core/timer/events";
import type { Solve } from "../../core/timer/solve";
import type { CommandOf } from "../../shared/commands";
import type { PlaceId } from "../../shared/commands/places";
import { reviewText } from "../../shared/i18n/review";
import { showAdvice } from "./advice/advice-sheet";
import { showBestCross } from "./best-cross";
import { copyRecorded } from "./copying";
import { makeHistory } from "./history";
import { PasteSheet } from "./paste-sheet";
import { reviewJobs } from "./run-job";
import { Study } from "./study";

/** For Learn: the seconds that each OLL and PLL costs in a mean solve, the costliest first. None with too few solves. */
export async function measuredCosts(app: App): Promise<{ case: string; seconds: number }[]> {
  const overview = await app.features.get(makeHistory).overview("333", {}, { advice: true, crosses: false });
  return (overview?.advice?.cases ?? []).map((each) => ({
    case: each.case,
    seconds: each.msPerSolve / 1000,
  }));
}

/** The review of a solve, and advice from all of them. It borrows the Timer's stage. */
export function createReview(app: App): object {
  const { main, places, sheet } = app;
  const history = app.features.get(makeHistory);

  async function borrowStage(): Promise<void> {
    await places.open("timer");
    // A solve in progress ends, as it does when the Timer is left.
    places.current.peek()?.leave?.();
  }

  /** Keys and the mouse name the faces as they are seen, and a smart cube by their centres. */
  async function isKeyed(recorded: Solve | undefined, origin: PlaceId): Promise<boolean> {
    if (!recorded) return origin !== "timer" && !app.devices.cube.peek();
    const sessions = await main.request("listSessions", undefined);
    const session = sessions.find(({ id }) => id === recorded.session) ?? winsSessionWithId(recorded.session);
    return session?.kind === "virtual";
  }

  async function open(given: Reconstruction, isOwn: boolean): Promise<void> {
    const origin = places.id.peek();
    if (given.moves.length > MOST_REVIEWED_MOVES)
      return app.notices.refuse(reviewText.tooLong(MOST_REVIEWED_MOVES));
    const recorded =
      given.solve === undefined ? undefined : (await main.request("readSolve", given.solve))?.solve;
    const event = recorded?.puzzle ?? cubeEventId(given.size);
    if (given.moves.length === 0) {
      await borrowStage();
      return showBestCross(app, given, event);
    }
    // A pasted solve may be anyone's.
    const usual = recorded || isOwn ? await history.usualMethod(event) : undefined;
    const hints = { chosen: finishNamed(recorded?.method), usual };
    const asMade = await reviewJobs(app)("review", { solve: given, hints });
    const bottom = (await isKeyed(recorded, origin)) ? undefined : asMade?.firstColour;
    const solve = bottom ? upright(given, bottom) : given;
    const review = solve === given ? asMade : await reviewJobs(app)("review", { solve, hints });
    if (!review) return;
    await borrowStage();
    new Study(app, solve, review, origin, recorded).show();
  }

  app.commands.define<CommandOf<"review">>({
    async "review.open"({ argument }) {
      if (argument) return open(argument, places.id.peek() !== "timer");
      await places.open("timer");
      sheet.value = PasteSheet;
    },
    "review.game"({ desk }) {
      const { size, history: made, scrambleLength } = desk.game.peek();
      return open(
        { size, scramble: movesOf(made, 0, scrambleLength), moves: movesOf(made, scrambleLength) },
        true,
      );
    },
    "review.advice": ({ argument, size }) => showAdvice(app, argument ?? cubeEventId(size)),
    "review.copyText": ({ argument, size }) => copyRecorded(app, "text", argument, size),
    "review.copyLink": ({ argument, size }) => copyRecorded(app, "link", argument, size),
  });
  return { ready: history.choices.ready };
}
