import { FACES, mapFaces } from "../../../cube/face";
import { type Hold, invertHold } from "../../../cube/hold";
import { faceMove, invertMove, sameMove } from "../../../cube/move";
import { type Symmetry, uprightSymmetries } from "../symmetry";
import { mayFollow, NO_TURN, TURNS, type TurnSet, turnsWhere } from "../turns";

// Each of these tables holds sixteen entries for a value, one for each upright symmetry.

export function symmetryIndex(faces: Hold): number {
  return uprightSymmetries().findIndex((symmetry) =>
    FACES.every((face) => symmetry.faces[face] === faces[face]),
  );
}

/** The turn that looks like `seen` through a symmetry. In a mirror, it goes the other way round. */
function originOf(seen: number, { faces, mirrored }: Symmetry): number {
  const { face, turns } = TURNS[seen];
  const move = faceMove(invertHold(faces)[face], turns);
  return TURNS.findIndex((turn) => sameMove(turn, mirrored ? invertMove(move) : move));
}

export function turnOrigins(): number[] {
  return TURNS.flatMap((_, seen) => uprightSymmetries().map((symmetry) => originOf(seen, symmetry)));
}

export function followers(): TurnSet[] {
  return [...TURNS.keys(), NO_TURN].flatMap((last) =>
    uprightSymmetries().map((symmetry) => turnsWhere((seen) => mayFollow(last, originOf(seen, symmetry)))),
  );
}

export function symmetryImages(): number[] {
  return uprightSymmetries().flatMap((first) =>
    uprightSymmetries().map((second) => symmetryIndex(mapFaces((face) => second.faces[first.faces[face]]))),
  );
}
