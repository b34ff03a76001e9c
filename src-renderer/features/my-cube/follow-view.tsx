import { ChevronLeft, ChevronRight, CircleHelp, Pause, Play, X } from "lucide-preact";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { PACES } from "../../shared/documents/my-cube";
import { followText } from "../../shared/i18n/following";
import { useApp } from "../../ui/context";
import { Choice, CommandButton } from "../../ui/controls";
import { StageArea } from "../../ui/stage/stage-area";
import type { Follower } from "./follower";
import { Finish, HoldIt, NextMove } from "./instruction";
import styles from "./my-cube.module.css";
import type { Planner } from "./planner";

/** In CSS pixels. A press that moves further is a look around the cube. */
const MOST_CLICK_DRIFT = 8;

export function FollowBar({ follower }: { follower: Follower }): JSX.Element {
  const { playback, queue, t } = useApp();
  const { isBegun, isFinished, made, moves, pace } = follower;
  const isPlaying = playback.isPlaying.value;
  return (
    <div class={styles.followBar}>
      <progress aria-label={t(followText.title)} value={made.value} max={Math.max(1, moves.value.length)} />
      <div class="row">
        <CommandButton id="solve.stop" icon={X} label={followText.leave} iconOnly />
        <CommandButton id="myCube.different" icon={CircleHelp} label={followText.different} class="large" />
      </div>
      <div class="row">
        <CommandButton
          id="playback.toggle"
          icon={isPlaying ? Pause : Play}
          label={isPlaying ? followText.pause : followText.play}
        />
        <Choice
          bare
          label={followText.pace}
          value={pace.value}
          options={PACES.map((seconds) => [seconds, followText.seconds(seconds)] as const)}
          onChange={(seconds) => follower.setPace(seconds)}
        />
      </div>
      <div class="row">
        <CommandButton id="playback.back" icon={ChevronLeft} iconOnly class="large" />
        <button
          type="button"
          class={`primary large ${styles.next}`}
          disabled={isFinished.value}
          onClick={() => queue.enqueue(() => follower.next())}
        >
          {t(isBegun.value ? followText.next : followText.start)}
          <ChevronRight />
        </button>
      </div>
    </div>
  );
}

export function FollowView({ follower, planner }: { follower: Follower; planner: Planner }): JSX.Element {
  const { queue, t } = useApp();
  const pressed = useRef<PointerEvent | undefined>(undefined);
  const press = (event: PointerEvent): void => {
    const isOnControl =
      event.target instanceof Element && event.target.closest(`button, details, .${styles.lesson}`);
    pressed.current = event.button === 0 && !isOnControl ? event : undefined;
  };
  const release = ({ clientX, clientY }: PointerEvent): void => {
    const from = pressed.current;
    pressed.current = undefined;
    if (from && Math.hypot(clientX - from.clientX, clientY - from.clientY) <= MOST_CLICK_DRIFT)
      queue.enqueue(() => follower.next());
  };
  return (
    <div class={styles.following} onPointerDown={press} onPointerUp={release}>
      <StageArea />
      <section class={styles.instruction} aria-label={t(followText.title)}>
        {follower.isFinished.value ? (
          <Finish />
        ) : follower.isBegun.value ? (
          <NextMove follower={follower} />
        ) : (
          <HoldIt follower={follower} planner={planner} />
        )}
      </section>
    </div>
  );
}
