import { Flag, Timer } from "lucide-preact";
import type { JSX } from "preact";
import { BottomBar } from "../../ui/bottom-bar";
import { CommandButton } from "../../ui/controls";
import { TimedClock } from "./clock";
import { useTimer } from "./use-timer";

export function TimerBar(): JSX.Element {
  return (
    <>
      <div class="toolbar">
        <div class="row">
          {useTimer().attempt.value ? (
            <CommandButton id="timed.giveUp" icon={Flag} />
          ) : (
            <CommandButton id="timed.start" icon={Timer} class="primary" />
          )}
        </div>
        <TimedClock />
      </div>
      <BottomBar />
    </>
  );
}
