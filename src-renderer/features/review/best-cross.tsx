// For a solve that was timed by hand: the best cross of its scramble.
import { signal } from "@preact/signals";
import { RotateCcw, X } from "lucide-preact";
import type { JSX } from "preact";
import type { App } from "../../app/app";
import { preview } from "../../app/game/preview";
import type { Face } from "../../core/cube/face";
import { isRotation } from "../../core/cube/move";
import { applyMoves, solvedState } from "../../core/cube/state";
import { newGame } from "../../core/game/game";
import { colourName } from "../../core/language/cube-words";
import type { CrossColour } from "../../core/review/advice/crosses";
import type { Way } from "../../core/review/better-way";
import { hasPairs } from "../../core/review/goal";
import type { Reconstruction } from "../../core/review/reconstruction";
import type { EventId } from "../../core/timer/events";
import { adviceText } from "../../shared/i18n/advice";
import { playText } from "../../shared/i18n/play";
import { reviewStepNames, reviewText } from "../../shared/i18n/review";
import { IconButton } from "../../ui/controls";
import { Panel } from "../../ui/panel";
import { HardCrosses } from "./advice/hard-crosses";
import { useOverview } from "./advice/use-overview";
import { makeHistory } from "./history";
import type { Crosses } from "./jobs";
import { Retry } from "./retry";
import styles from "./review.module.css";
import { reviewJobs } from "./run-job";
import { WayButton, WayCaption } from "./ways";

export async function showBestCross(
  app: App,
  { scramble, solve }: Reconstruction,
  event: EventId,
): Promise<void> {
  const { commands, desks, playback, queue, shown, t } = app;
  const history = app.features.get(makeHistory);
  const start = applyMoves(solvedState(3), scramble);
  const found = signal<Crosses | undefined>(undefined);
  const close = (): void => desks.timer.stop();
  const copying = { "edit.copyLink": () => commands.perform("review.copyLink", solve) };

  function watch(way: Way | undefined, paused = false): void {
    const Caption =
      way && ((): JSX.Element => <WayCaption way={way} backLabel={adviceText.backToClock} back={close} />);
    const line = preview(app, { start, moves: way?.moves ?? [] });
    playback.show({ ...line, Panel: CrossPanel, Caption, commands: copying }, { paused });
  }

  async function showOn(colour: CrossColour): Promise<void> {
    found.value = await reviewJobs(app)("crosses", { scramble, colour });
    if (found.value) watch(found.value.ways.at(0), true);
  }

  function tryIt(way: Way, colour: Face): void {
    new Retry(app, {
      name: reviewStepNames.cross ?? adviceText.bestCross,
      game: newGame(solvedState(3), [...scramble, ...way.moves.filter((move) => isRotation(3, move))]),
      isDone: (state) => hasPairs(state, colour, 0),
      toBeat: reviewText.way(way.by, way.turns),
      Panel: CrossPanel,
      commands: { ...copying, "solve.stop": () => watch(way, true) },
    }).begin();
  }

  function CrossPanel(): JSX.Element {
    const { palette, hexes } = shown.chosenScheme.value;
    const { lengths = [], ways = [], colour = "U" } = found.value ?? {};
    const { overview } = useOverview(event, { advice: false, crosses: true });
    return (
      <Panel
        title={adviceText.bestCross}
        tools={<IconButton icon={X} label={playText.close} onClick={() => queue.enqueue(close)} />}
      >
        <fieldset class={`segmented ${styles.colours}`} aria-label={t(adviceText.otherColours)}>
          {lengths.map(([face, length]) => {
            const label = `${t(colourName(palette[face]))}: ${t(reviewText.turns(length))}`;
            return (
              <button
                key={face}
                type="button"
                title={label}
                aria-label={label}
                aria-pressed={face === colour}
                onClick={() => queue.enqueue(() => showOn(face))}
              >
                <i style={{ background: hexes[face] }} />
                {length}
              </button>
            );
          })}
        </fieldset>
        {ways.map((way) => (
          <WayButton key={way.by} way={way} size={3} watch={() => watch(way)} />
        ))}
        {ways[0]?.by === "cross" && (
          <button type="button" class="primary" onClick={() => queue.enqueue(() => tryIt(ways[0], colour))}>
            <RotateCcw />
            {t(reviewText.tryAgain)}
          </button>
        )}
        <HardCrosses overview={overview} onChoose={(chosen) => queue.enqueue(() => showOn(chosen))} />
      </Panel>
    );
  }

  await showOn(history.choices.content.peek().crossColour);
}
