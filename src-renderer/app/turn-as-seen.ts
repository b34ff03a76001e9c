import { moveThrough } from "../core/cube/hold";
import type { Move } from "../core/cube/move";
import { hold } from "./camera";
import { inTurn } from "./queue";
import { turn } from "./session";
import { playing, size } from "./state";

/** Makes moves that are named as the player sees the cube. */
export function turnAsSeen(movesFor: (size: number) => readonly Move[], at: number): void {
  inTurn(() => {
    const moves = movesFor(size.peek()).map((move) => moveThrough(size.peek(), hold.peek(), move));
    if (playing.peek() && moves.length > 0) turn(moves, at);
  });
}
