import { computed, type ReadonlySignal } from "@preact/signals";
import type { App } from "../../app/app";
import type { Feature } from "../../app/feature-loader";
import type { CommandOf } from "../../shared/commands";
import { type Screen, screenOf } from "./screens";
import { Trainer } from "./trainer";

export { LearnNext } from "./learn-next";
export type { Trainer };

interface Training extends Feature {
  readonly trainer: Trainer;
  /** Learn shows it while there is one. */
  readonly screen: ReadonlySignal<Screen | undefined>;
}

/** The sets of algorithms and their drills. */
export function createTrainer(app: App): Training {
  const trainer = new Trainer(app);
  const { algorithms, training } = trainer.progress;
  app.commands.define<CommandOf<"trainer">>({
    "trainer.open": ({ argument }) => trainer.open(argument?.cases[0]),
    // Cases that come from elsewhere are to be solved, whichever way the last drill went.
    "trainer.drill": ({ argument }) =>
      argument ? trainer.drillCases(argument.cases, trainer.solvingMode) : trainer.drillCases(trainer.chosen),
    "trainer.learn": ({ argument }) => trainer.learn(argument?.cases),
    "trainer.today": () => trainer.today(),
  });
  return {
    ready: Promise.all([algorithms.ready, training.ready]),
    trainer,
    screen: computed(() => screenOf(app, trainer)),
  };
}
