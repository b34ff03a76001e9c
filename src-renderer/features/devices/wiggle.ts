import { effect } from "@preact/signals";
import type { App } from "../../app/app";
import { invertMove, type Move, sameMove } from "../../core/cube/move";

/** Turns this soon after the end are the fingers running on. */
const RUN_ON_MS = 400;

/** A face turned there and back stands for "Next". It is no accident, and leaves the cube as it was. */
export function goOnAtAWiggle({ desk, devices, platform }: App): void {
  let finishedAt: number | undefined;
  let last: Move | undefined;
  effect(() => {
    finishedAt = desk.value.activity.value?.goOn && (finishedAt ?? platform.now());
  });
  devices.watch({
    onTurn({ move, at }) {
      const isWiggle = last && sameMove(move, invertMove(last));
      last = !isWiggle && at > (finishedAt ?? at) + RUN_ON_MS ? move : undefined;
      return isWiggle && desk.peek().activity.peek()?.goOn?.();
    },
  });
}
