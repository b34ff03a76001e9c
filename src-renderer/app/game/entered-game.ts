import type { Palette } from "../../core/cube/colour";
import { normalise } from "../../core/cube/diagnosis/normalise";
import { schemeOf } from "../../core/cube/diagnosis/scheme";
import { FACES } from "../../core/cube/face";
import { regrips } from "../../core/cube/hold";
import type { State } from "../../core/cube/state";
import { type Game, newGame } from "../../core/game/game";
import type { App } from "../app";

/** A game that starts from a solvable state. Its letters stay as they are wherever the solvers can take them so. */
export function enteredGame({ shown }: App, state: State, palette?: Palette): Game {
  const letters = schemeOf(state);
  const isUsual = regrips(3).some(({ hold }) => FACES.every((face, index) => hold[face] === letters[index]));
  const usual = isUsual ? { state, palette } : normalise(state, palette ?? shown.chosenScheme.peek().palette);
  return newGame(usual.state, [], { palette: usual.palette });
}
