import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { applyMoves, type Size, solvedState } from "../../../core/cube/state";
import { verbatim } from "../../../core/language/text";
import { movesIn } from "../../../core/review/reconstruction";
import { drawScrambled } from "../../../core/timer/drawing";
import { eventOf } from "../../../core/timer/events";
import { CUBE_COUNTS, splitScrambles } from "../../../core/timer/multi-blind";
import { timerText } from "../../../shared/i18n/timer";
import { blindText } from "../../../shared/i18n/timer-events";
import { useApp } from "../../../ui/context";
import { Choice } from "../../../ui/controls";
import { CubePicture } from "../../../ui/cube-picture";
import { useAnswer } from "../../../ui/use-answer";
import { useTimer } from "../use-timer";
import styles from "./face.module.css";

/** The scramble of the puzzle in hand, which in multi-blind is one of the cubes. */
function useScramble(): string | undefined {
  const { cubeOnShow, puzzle, scrambles } = useTimer();
  const scramble = scrambles.next.value;
  return scramble && eventOf(puzzle.value).score === "cubes"
    ? splitScrambles(scramble)[cubeOnShow.value]
    : scramble;
}

/** How many cubes a multi-blind attempt has, and which of them is being scrambled. */
function Cubes(): JSX.Element {
  const { queue, t } = useApp();
  const { cubeOnShow, scrambles } = useTimer();
  const { fewest, most } = CUBE_COUNTS;
  const count = scrambles.next.value
    ? splitScrambles(scrambles.next.value).length
    : scrambles.cubeCount.value;
  const counts = Array.from({ length: most - fewest + 1 }, (_, index) => fewest + index);
  const show = (cube: number): void => {
    cubeOnShow.value = cube;
  };
  return (
    <div class={`row wrap ${styles.cubes} ${styles.resting}`}>
      <Choice
        label={blindText.cubes}
        value={count}
        options={counts.map((each) => [each, verbatim(String(each))])}
        onChange={(chosen) => queue.enqueue(() => scrambles.setCubeCount(chosen))}
      />
      {Array.from({ length: count }, (_, cube) => (
        <button
          key={cube}
          type="button"
          class="icon quiet"
          aria-label={t(blindText.cube(cube + 1))}
          aria-pressed={cube === cubeOnShow.value}
          onClick={() => show(cube)}
        >
          {cube + 1}
        </button>
      ))}
    </div>
  );
}

/** The next solve's scramble. Its type is sized by the event, so that it does not jump from solve to solve. */
export function Scramble(): JSX.Element {
  const { t } = useApp();
  const { input, puzzle, size } = useTimer();
  const scramble = useScramble();
  const { Scramble: Ticked } = input.value;
  const text = Ticked ? <Ticked /> : scramble;
  return (
    <>
      {eventOf(puzzle.value).score === "cubes" && <Cubes />}
      <section
        class={`${styles.timerScramble} ${styles.resting} selectable`}
        data-size={size.value}
        data-event={puzzle.value}
        aria-label={t(timerText.scramble)}
      >
        {scramble === "" ? <p class="muted small">{t(timerText.noScramble)}</p> : text}
      </section>
    </>
  );
}

export function ScrambledCube({ size, scramble }: { size: Size; scramble: string }): JSX.Element {
  const { shown, t } = useApp();
  const moves = movesIn(scramble, size);
  const state = moves?.length ? applyMoves(solvedState(size), moves) : "?".repeat(6 * size * size);
  return (
    <CubePicture
      state={state}
      scheme={shown.chosenScheme.value}
      view="net"
      width={240}
      label={t(timerText.scrambledCube)}
    />
  );
}

function Drawing({ drawing, scramble }: { drawing: string; scramble: string }): JSX.Element {
  const { t } = useApp();
  const svg = useAnswer(() => drawScrambled(drawing, scramble), [scramble]);
  const frame = useRef<HTMLDivElement>(null);
  // The drawings come with margins of their own.
  useLayoutEffect(() => {
    const drawn = frame.current?.querySelector("svg");
    const box = drawn?.getBBox();
    if (box?.width)
      drawn?.setAttribute("viewBox", `${box.x - 4} ${box.y - 4} ${box.width + 8} ${box.height + 8}`);
  }, [svg, scramble]);
  return (
    <div
      ref={frame}
      class={`picture ${styles.drawing}`}
      role="img"
      aria-label={t(timerText.scrambledCube)}
      // It is the library's drawing, with none of the scramble's text.
      dangerouslySetInnerHTML={{ __html: (scramble && svg) || "" }}
    />
  );
}

export function ScramblePicture(): JSX.Element | null {
  const { drawing, score, size } = eventOf(useTimer().puzzle.value);
  const scramble = useScramble() ?? "";
  if (drawing) return <Drawing key={drawing} drawing={drawing} scramble={scramble} />;
  return size || score === "cubes" ? <ScrambledCube size={size ?? 3} scramble={scramble} /> : null;
}
