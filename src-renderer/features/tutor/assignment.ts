// What the tutor makes of a game: its colour, its last moves, and how far it has come.

import type { App } from "../../app/app";
import { FACES, type Face, OPPOSITE } from "../../core/cube/face";
import type { Size } from "../../core/cube/state";
import type { Game } from "../../core/game/game";
import { movesOf } from "../../core/game/history";
import { methodFor } from "../../core/methods";
import { movesSinceSlip } from "../../core/teaching/advise";
import { settingOf, usualColourOf } from "../../core/teaching/explain";
import type { Assignment } from "../../core/teaching/following";
import type { Progress, SolveOptions, TeachingMethod } from "../../core/teaching/method";
import type { Scope } from "../../core/teaching/plan";
import { RECENT_MOVES, rewound, type Situation, steadyProgress } from "../../core/teaching/under-way";
import type { Setting } from "../../core/teaching/words";
import type { Scheme } from "../../shared/colours/schemes";
import { keptAlgorithms } from "./kept-algorithms";

export function situationOf({ position, history, cursor, scrambleLength }: Game): Situation {
  return { position, recent: movesOf(history, Math.max(scrambleLength, cursor - RECENT_MOVES), cursor) };
}

function chosenColour({ settings }: App, { palette }: Scheme): Face | undefined {
  return FACES.find((face) => palette[face] === settings.firstColour.value);
}

/** The colour that lessons start with. */
export function lessonColour(app: App): Face {
  const scheme = app.shown.chosenScheme.value;
  return chosenColour(app, scheme) ?? usualColourOf(scheme.palette);
}

export function settingFor(size: number, { palette }: Scheme, firstColour: Face): Setting {
  return settingOf(size, palette, { firstColour, lastColour: OPPOSITE[firstColour] });
}

/** The learner's method at a size, or another that is named. */
export function chosenMethod(app: App, size: Size, id = app.settings.method.value): TeachingMethod {
  return methodFor({ id, size, repertoire: keptAlgorithms(app).repertoire.value });
}

/** From now on every help goes by this method, Solve included. */
export function chooseMethod({ settings }: App, method: string): void {
  settings.change({ method, solveBy: settings.solveBy.peek() === "short" ? "short" : undefined });
}

/** The method that a game is practising, or else the learner's. */
export function methodIn(app: App, { size, marks }: Game): TeachingMethod {
  const { practice } = marks;
  if (!practice?.case) return chosenMethod(app, size, practice?.method);
  // A case is practised by its own card, whatever else is known.
  const repertoire = { ...keptAlgorithms(app).repertoire.value, known: [practice.case] };
  return methodFor({ id: practice.method, size, repertoire });
}

function scopeOf({ steps }: TeachingMethod, { marks: { practice } }: Game): Scope | undefined {
  const step = steps.find((each) => each.id === practice?.step);
  return step && { step: step.id, card: practice?.case };
}

export function assignmentOf(app: App, method: TeachingMethod, game: Game): Assignment {
  const scheme = app.shown.scheme.value;
  const firstColour = game.marks.practice?.firstColour ?? chosenColour(app, scheme);
  const scope = scopeOf(method, game);
  const isLesson = game.marks.practice && !game.marks.palette;
  const colours = { firstColour, usualColour: usualColourOf(scheme.palette), isLesson };
  if (!scope || scope.card) return { ...colours, scope };
  const { done } = steadyProgress(method, situationOf(game), colours);
  return {
    ...colours,
    scope: done > method.steps.findIndex(({ id }) => id === scope.step) ? undefined : scope,
  };
}

/** The ticks go by whichever colour is being built, even if another was chosen. */
function tickOptions(app: App, game: Game): SolveOptions {
  const scheme = app.shown.scheme.value;
  const usualColour = chosenColour(app, scheme) ?? usualColourOf(scheme.palette);
  return { firstColour: game.marks.practice?.firstColour, usualColour };
}

export function progressOf(app: App, game: Game, method = methodIn(app, game)): Progress {
  return steadyProgress(method, situationOf(game), tickOptions(app, game));
}

/** Ticks that a slip has undone are kept, for as long as a hint could still take it back. */
export function keptProgressOf(app: App, game: Game): Progress & { readonly hasSlipped: boolean } {
  const [method, situation, options] = [methodIn(app, game), situationOf(game), tickOptions(app, game)];
  const lost = movesSinceSlip(method, situation, options) ?? 0;
  return { ...steadyProgress(method, rewound(situation, lost), options), hasSlipped: lost > 0 };
}
