import { ArrowRight, RotateCcw } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { invertHold, moveThrough } from "../../core/cube/hold";
import { sentences, type Text } from "../../core/language/text";
import { LADDER } from "../../core/puzzles/ladder";
import { starsFor } from "../../core/puzzles/puzzle";
import { dailyText, hintText, puzzleText } from "../../shared/i18n/puzzles";
import { useApp } from "../../ui/context";
import { CommandButton } from "../../ui/controls";
import { CaptionLine, MoveInWords, TimelineCaption } from "../../ui/stage/caption";
import type { Attempt, ShownHint } from "./attempt";
import { puzzlesOf } from "./puzzles";
import styles from "./puzzles.module.css";
import { Stars } from "./stars";

/** Some early puzzles each teach one thing. */
const TIPS: Readonly<Record<string, Text | undefined>> = {
  "first-1": puzzleText.howToTurn,
  "first-2": puzzleText.noArrow,
  "first-3": puzzleText.halfIsOne,
  "first-4": puzzleText.lastFirst,
  "first-7": puzzleText.howToLook,
  "patterns-1": puzzleText.copyPicture,
  "patterns-2": puzzleText.middleIsTwo,
  "pocket-1": puzzleText.noCentres,
  "face-1": puzzleText.howToLook,
};

function Retry({ isPrimary }: { isPrimary?: boolean }): JSX.Element {
  return (
    <CommandButton
      id="game.reset"
      icon={RotateCcw}
      label={puzzleText.retry}
      class={isPrimary ? "primary" : ""}
    />
  );
}

function Solved({ attempt: { line, puzzle } }: { attempt: Attempt }): JSX.Element {
  const app = useApp();
  const { queue, t } = app;
  const puzzles = puzzlesOf(app);
  const turns = line.value.turns.length;
  const stars = starsFor(puzzle.par, turns);
  const rung = puzzles.rung.value;
  const chapter = LADDER.filter((other) => other.chapter === rung?.chapter);
  const endsChapter =
    chapter.at(-1) === rung && rung && chapter.every(({ id }) => id in puzzles.document.content.value.fewest);
  const praise = endsChapter ? puzzleText.chapterDone : puzzleText.perfect;
  const next = useRef<HTMLButtonElement>(null);
  // Enter then goes on.
  useLayoutEffect(() => next.current?.focus({ focusVisible: false }), []);
  return (
    <CaptionLine kind={styles.solved}>
      <Stars count={stars} />
      {stars === 3 ? <b>{t(praise)}</b> : <p>{t(puzzleText.solvedIn(turns, puzzle.par))}</p>}
      {stars < 3 && <Retry />}
      <button
        ref={next}
        type="button"
        class="primary large"
        onClick={() => queue.enqueue(() => puzzles.next())}
      >
        {t(puzzles.task.value?.from === "day" ? dailyText.scramble : puzzleText.next)}
        <ArrowRight />
      </button>
    </CaptionLine>
  );
}

function Hint({ attempt, hint }: { attempt: Attempt; hint: ShownHint }): JSX.Element {
  const { camera, moveName, queue, t } = useApp();
  const { tells, left, isLowerBound, astray, after, next } = hint;
  if (tells === "next")
    return (
      <CaptionLine kind="turn">
        <MoveInWords move={attempt.asHeld(next)} />
      </CaptionLine>
    );
  if (tells === "astray" && astray !== undefined) {
    const { size } = attempt.rules;
    const asSeen = moveThrough(size, invertHold(camera.hold.value), attempt.asHeld(after[astray]));
    return (
      <CaptionLine kind={styles.line}>
        <p>{t(hintText.astray(astray + 1, moveName(size, asSeen)))}</p>
        <button type="button" onClick={() => queue.enqueue(() => attempt.takeBack(astray))}>
          {t(hintText.takeBack)}
        </button>
        <CommandButton id="solve.hint" label={hintText.showNext} class="link" />
      </CaptionLine>
    );
  }
  const distance = (isLowerBound ? hintText.atLeast : hintText.left)(left);
  const isOnTrack = astray === undefined && after.length > 0;
  return (
    <CaptionLine kind={styles.line}>
      <p>{t(isOnTrack ? sentences(hintText.onTrack, distance) : distance)}</p>
      <CommandButton
        id="solve.hint"
        label={astray === undefined ? hintText.showNext : hintText.whichAstray}
        class="link"
      />
    </CaptionLine>
  );
}

export function PuzzleCaption(): JSX.Element | null {
  const app = useApp();
  const { playback, t } = app;
  const { attempt: current, rung } = puzzlesOf(app);
  const attempt = current.value;
  if (!attempt) return null;
  const line = (message: Text, button?: JSX.Element): JSX.Element => (
    <CaptionLine kind={button && styles.line}>
      <p>{t(message)}</p>
      {button}
    </CaptionLine>
  );
  if (attempt.isSolved.value)
    return attempt.isWatched.value ? (
      line(puzzleText.watched, <Retry isPrimary />)
    ) : (
      <Solved attempt={attempt} />
    );
  if (playback.timeline.value) return <TimelineCaption />;
  if (attempt.hint.value) return <Hint attempt={attempt} hint={attempt.hint.value} />;
  if (attempt.halfMade.value) return line(puzzleText.finishHalf);
  const tip = rung.value && TIPS[rung.value.id];
  // A tip stays while the last turn may be the first quarter of a half turn.
  const isSpent = attempt.line.value.turns.length >= attempt.puzzle.par + (tip ? 1 : 0);
  if (isSpent) return line(puzzleText.pastPar, <Retry />);
  return tip ? line(tip) : null;
}
