import type { Face } from "../../cube/face";
import { faceletsOf } from "../../cube/geometry";
import { type Hold, moveThrough, rotationsTo } from "../../cube/hold";
import { movesOf, type Segment } from "../../teaching/solution";
import type { Frame } from "../seven/frames";
import {
  FIRST_EDGES,
  LAST_CORNERS,
  PIECES,
  type Position,
  SLOT_FACELETS,
  slotOf,
  unfinishedPieces,
} from "../seven/position";
import type { FoundPart } from "./found";
import { faceletsBroughtTo, type Manoeuvre, play } from "./manoeuvre";
import { carried, holdAfter } from "./slots";

/** The pieces that a manoeuvre is about. */
function subjectsOf(manoeuvre: Manoeuvre, position: Position): readonly number[] {
  const method = manoeuvre.case;
  const pieceAt = (slot: string): number => {
    const facelets = faceletsBroughtTo(manoeuvre, slot);
    return position.findIndex((facelet) => facelets.includes(facelet));
  };
  if (method.kind === "start") {
    const stillOut = unfinishedPieces(play(position, manoeuvre), 1);
    return unfinishedPieces(position, 1).filter((piece) => !stillOut.includes(piece));
  }
  if ("slot" in method) return [pieceAt(method.slot)];
  if (method.kind === "swap") return method.slots.map(pieceAt);
  if (method.kind === "line-up") return method.step === 3 ? FIRST_EDGES : LAST_CORNERS;
  return unfinishedPieces(position, method.step);
}

/** The faces, in the frame, on which a piece's stickers lie. */
function facesUnder(position: Position, piece: number): Face[] {
  const facelets = SLOT_FACELETS[slotOf(position[piece])];
  const first = facelets.indexOf(position[piece]);
  return facelets.map((_, side) => faceletsOf(3)[facelets[(first + side) % facelets.length]].face);
}

/** Lining up is one turn that can be seen from any side, so the cube stays as it is held. */
function keepsHold(manoeuvre: Manoeuvre): boolean {
  return manoeuvre.case.kind === "line-up";
}

/** A solution under way: the position, and how the player's cube would have to be held to show its frame. */
export interface Stance {
  readonly position: Position;
  readonly hold: Hold;
}

export function stanceAfter({ position, hold }: Stance, manoeuvre: Manoeuvre): Stance {
  return {
    position: play(position, manoeuvre),
    hold: keepsHold(manoeuvre)
      ? holdAfter([...manoeuvre.hold, ...manoeuvre.release], hold)
      : holdAfter(manoeuvre.release),
  };
}

export function holdSegment(size: number, stance: Stance, manoeuvre: Manoeuvre): Segment {
  return {
    role: "hold",
    moves: keepsHold(manoeuvre) ? [] : rotationsTo(size, holdAfter(manoeuvre.hold, stance.hold)),
  };
}

function placeOf(piece: number, stance: Stance, manoeuvre: Manoeuvre): Face[] {
  const at = facesUnder(stance.position, piece);
  return keepsHold(manoeuvre) ? at.map((face) => stance.hold[face]) : carried(at, manoeuvre.hold);
}

export function placesOf(stance: Stance, manoeuvre: Manoeuvre): Face[][] {
  return subjectsOf(manoeuvre, stance.position).map((piece) => placeOf(piece, stance, manoeuvre));
}

/** A manoeuvre as the player makes it on the cube in their hands. */
export function partOf(
  size: number,
  letters: Frame["letters"],
  stance: Stance,
  manoeuvre: Manoeuvre,
): FoundPart {
  const working = holdAfter(manoeuvre.hold, stance.hold);
  const segments = [
    holdSegment(size, stance, manoeuvre),
    ...manoeuvre.segments.map(({ role, moves }) => ({
      role,
      moves: keepsHold(manoeuvre) ? moves.map((move) => moveThrough(size, working, move)) : moves,
    })),
  ].filter((segment) => segment.moves.length > 0);
  const subjects = subjectsOf(manoeuvre, stance.position);
  return {
    case: manoeuvre.case.id,
    algorithm: ["start", "fetch", "line-up"].includes(manoeuvre.case.kind) ? "" : manoeuvre.case.algorithm,
    segments,
    moves: movesOf(segments),
    pieces: subjects.map((piece) => PIECES[piece].map((face) => letters[face])),
    places: placesOf(stance, manoeuvre),
    merged: false,
  };
}
