import { canProve } from "../../core/abilities";
import type { Condition } from "../../shared/commands/command";
import type { App } from "../app";
import type { Desk } from "../game/desk";

function hasOwnMoves({ game }: Desk): boolean {
  return game.value.cursor > game.value.scrambleLength;
}

/** Whether each condition holds, at the desk where the command would run. */
export const CONDITIONS: Readonly<Record<Condition, (desk: Desk, app: App) => boolean>> = {
  playing: ({ playing }) => playing.value,
  unsolved: ({ solved }) => !solved.value,
  provable: ({ size }) => canProve(size.value),
  canUndo: (desk) => desk.playing.value && hasOwnMoves(desk),
  canRedo: ({ playing, game }) => playing.value && game.value.cursor < game.value.history.length,
  hasScramble: ({ game }) => game.value.scrambleLength > 0,
  hasMoves: ({ game }) => game.value.cursor > 0,
  hasSolution: (desk) => desk.timeline.value !== undefined || hasOwnMoves(desk),
  canReturn: ({ game }) => (game.value.marks.help?.from ?? game.value.cursor) < game.value.cursor,
  timeline: ({ timeline }) => timeline.value !== undefined,
  helping: ({ activity }) => activity.value !== undefined,
  searching: (_, { jobs }) => jobs.searching.value,
  in3d: (_, { camera }) => camera.view.value === "3d",
  hasWebGl: (_, { camera }) => camera.hasWebGl.value,
};
