// What the help points at on the cube: highlights, dimming and the arrow.
import { computed } from "@preact/signals";
import { slotFacelets } from "../../core/cube/geometry";
import { isRotation, type Move } from "../../core/cube/move";
import { sizeOf } from "../../core/cube/state";
import { piecesThatMatter } from "../../core/solver/seven-step/progress";
import { homeSlotsAfter } from "../../core/solver/seven-step/slots";
import { emphasise, faceletsOfPieces } from "../../view/emphasis";
import type { Emphasis } from "../../view/scene";
import { editorEmphasis } from "../editor";
import type { Dose } from "../mode";
import { restingState } from "../motion";
import { indexOnScreen, timeline } from "../playback";
import { settings } from "../settings";
import { mode, size } from "../state";
import { type Stretch, stretchAt, type Tutorial } from "./plan";

/** The point of a lesson that is on screen. */
export interface LessonPoint {
  readonly tutorial: Tutorial;
  readonly index: number;
  /** None at the lesson's end. */
  readonly stretch?: Stretch;
  readonly dose: Dose;
}

export const lessonPoint = computed((): LessonPoint | undefined => {
  const now = mode.value;
  const tutorial =
    now.kind === "demo" ? now.plan.tutorial : "following" in now ? now.following.tutorial : undefined;
  if (!tutorial) return undefined;
  const reached = "following" in now ? now.following.index : (timeline.value?.index ?? 0);
  const index =
    now.kind === "hint" ? reached : indexOnScreen({ moves: tutorial.route.moves, index: reached });
  return { tutorial, index, stretch: stretchAt(tutorial, index), dose: now.kind === "hint" ? now.dose : 3 };
});

export const nextTurn = computed((): Move | undefined => {
  const now = mode.value;
  if (now.kind === "guided") return now.following.next;
  if (now.kind === "hint") {
    const { next } = now.following;
    // How to hold the cube gives nothing away, and the piece's place is told for that hold.
    return now.dose === 3 || (now.dose === 2 && next && isRotation(size.value, next)) ? next : undefined;
  }
  return now.kind === "preview" && now.preview.times
    ? undefined
    : timeline.value?.moves.at(timeline.value.index);
});

export const emphasis = computed((): readonly Emphasis[] | undefined => {
  const now = mode.value;
  if (now.kind === "play") return undefined;
  const state = restingState.value;
  if (now.kind === "editor") return emphasise(state, editorEmphasis.value);
  if (now.kind === "preview") {
    return now.preview.pieces && emphasise(state, { piece: faceletsOfPieces(state, now.preview.pieces) });
  }
  const point = lessonPoint.value;
  if (!point?.stretch || point.dose === 1) return undefined;
  const { step, part, from } = point.stretch;
  const matter = [...piecesThatMatter(state, part.firstColour, step), ...part.pieces];
  const isOnRoute = point.tutorial.route.states[point.index] === state;
  return emphasise(state, {
    dim: settings.dim.value ? faceletsOfPieces(state, matter, { others: true }) : [],
    slot: isOnRoute
      ? homeSlotsAfter(part, point.index - from).flatMap((slot) => slotFacelets(sizeOf(state), slot))
      : [],
    piece: faceletsOfPieces(state, part.pieces),
  });
});
