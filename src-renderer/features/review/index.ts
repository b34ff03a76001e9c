import type { App } from "../../app/app";
import { movesOf } from "../../core/game/history";
import type { Reconstruction } from "../../core/review/reconstruction";
import { MOST_REVIEWED_MOVES } from "../../core/review/reconstruction";
import type { CommandOf } from "../../shared/commands";
import { reviewText } from "../../shared/i18n/review";
import { createTimer } from "../timer";
import { PasteSheet } from "./paste-sheet";
import { reviewJobs } from "./run-job";
import { reviewSession } from "./session-review";
import { Study } from "./study";

/** The review of a solve, and of a session. It borrows the Timer's stage. */
export function createReview(app: App): object {
  async function open(reconstruction: Reconstruction): Promise<void> {
    if (reconstruction.moves.length > MOST_REVIEWED_MOVES)
      return app.notices.refuse(reviewText.tooLong(MOST_REVIEWED_MOVES));
    const review = await reviewJobs(app)("review", reconstruction);
    if (!review) return;
    await app.places.open("timer");
    app.features.get(createTimer).abandon();
    new Study(app, reconstruction, review).show();
  }

  app.commands.define<CommandOf<"review">>({
    "review.open"({ argument }) {
      if (argument) return open(argument);
      app.sheet.value = PasteSheet;
    },
    "review.game"({ desk }) {
      const { size, history, scrambleLength } = desk.game.peek();
      return open({
        size,
        scramble: movesOf(history, 0, scrambleLength),
        moves: movesOf(history, scrambleLength),
      });
    },
    "review.session": () => reviewSession(app, app.features.get(createTimer).session.peek().id),
  });
  return {};
}
