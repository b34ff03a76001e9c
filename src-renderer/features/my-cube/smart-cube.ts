import { computed, effect } from "@preact/signals";
import type { App } from "../../app/app";
import { isSolved } from "../../core/cube/state";
import { upright } from "../../core/devices/centres";
import type { MyCube } from "./my-cube";

/** A cube that has been still for this long has been mixed. */
const PAUSE_MS = 1500;
/** Beyond this, a new solution takes the place of the way back. */
const LONGEST_WAY_BACK = 4;

/** A smart cube needs no scan: it is solved as it is on arriving here, and again whenever it has been mixed. */
export function solveSmartCubes(app: App, myCube: MyCube): void {
  const { desks, devices, places, queue } = app;
  const { follower, isFollowing, screen } = myCube;
  const isHere = computed(() => places.id.value === "myCube" && devices.cube.value !== undefined);
  const isOnCourse = computed(
    () =>
      isFollowing.value && follower.size.value === 3 && upright(follower.state.value) === devices.cube.value,
  );
  let pause: ReturnType<typeof setTimeout> | undefined;

  function solveIfNew(): unknown {
    const real = devices.cube.peek();
    // A cube that is being entered, or a bigger one that is half solved, is not thrown away.
    const isOtherSize = follower.size.peek() !== 3 && !follower.isFinished.peek();
    if (!real || !isHere.peek() || isOtherSize || (screen.peek() && !isFollowing.peek())) return undefined;
    if (isOnCourse.peek()) return undefined;
    return isSolved(real) ? desks.myCube.stop() : myCube.solveSmartCube();
  }

  function hear(): void {
    clearTimeout(pause);
    if (!isHere.peek()) return;
    const isMixed = !isSolved(devices.cube.peek() ?? "");
    if (isFollowing.peek() && follower.isFinished.peek() && isMixed) desks.myCube.stop();
    if (!screen.peek() || (devices.detour.peek()?.length ?? 0) > LONGEST_WAY_BACK)
      pause = setTimeout(() => queue.enqueue(solveIfNew), PAUSE_MS);
  }

  // Its centres say how it is held, so nobody need press a key to say so.
  effect(() => {
    if (isOnCourse.value && !follower.isBegun.value) queueMicrotask(() => follower.begin());
  });
  isHere.subscribe(() => queueMicrotask(() => queue.enqueue(solveIfNew)));
  // After the turn has been made in the game, whoever began listening first.
  const soon = (): void => queueMicrotask(() => queue.enqueue(hear));
  devices.watch({ onTurn: soon, onJump: soon });
}
