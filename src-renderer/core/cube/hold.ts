import { AXIS_OF, FACES, type Face, mapFaces } from "./face";
import { faceTowards, normalOf, spin } from "./geometry";
import { isRotation, layerMove, type Move, rotation, spinOf } from "./move";

/** One of the 24 ways to hold a cube: for each place (top, front…), the face that is now there. */
export type Hold = Readonly<Record<Face, Face>>;

export const HOME: Hold = mapFaces((face) => face);

/** The hold after the whole cube has turned the way `move` turns. */
export function turnHold(hold: Hold, move: Move): Hold {
  return mapFaces((place) => hold[faceTowards(spin(normalOf(place), AXIS_OF[move.face], -spinOf(move)))]);
}

export function invertHold(hold: Hold): Hold {
  return mapFaces((face) => FACES.find((place) => hold[place] === face) ?? face);
}

export function sameHold(a: Hold, b: Hold): boolean {
  return a.U === b.U && a.F === b.F;
}

/** Restates a move, made while the cube is held so, for the cube as it was before. */
export function moveThrough(size: number, hold: Hold, move: Move): Move {
  return layerMove(size, hold[move.face], move.first, move.last, move.turns);
}

/** The same layers turned without ever turning the whole cube. */
export function withoutRotations(size: number, moves: readonly Move[]): Move[] {
  let hold = HOME;
  return moves.flatMap((move) => {
    if (!isRotation(size, move)) return [moveThrough(size, hold, move)];
    hold = turnHold(hold, move);
    return [];
  });
}

export interface Regrip {
  readonly hold: Hold;
  readonly rotations: readonly Move[];
}

const regripsBySize: (readonly Regrip[])[] = [];

/** All 24 holds, each with the fewest rotations that reach it; HOME comes first. */
export function regrips(size: number): readonly Regrip[] {
  if (regripsBySize[size]) return regripsBySize[size];
  const turns = (["U", "R", "F"] as const).flatMap((face) =>
    [1, 3, 2].map((count) => rotation(size, face, count)),
  );
  const found: Regrip[] = [{ hold: HOME, rotations: [] }];
  for (const { hold, rotations } of found) {
    for (const turn of turns) {
      const next = turnHold(hold, turn);
      if (!found.some((known) => sameHold(known.hold, next)))
        found.push({ hold: next, rotations: [...rotations, turn] });
    }
  }
  regripsBySize[size] = found;
  return found;
}

export function rotationsTo(size: number, hold: Hold): readonly Move[] {
  return regrips(size).find((regrip) => sameHold(regrip.hold, hold))?.rotations ?? [];
}

/** The hold with these neighbouring faces in front and on top. */
export function holdWith(front: Face, top: Face): Hold {
  return regrips(3).find(({ hold }) => hold.F === front && hold.U === top)?.hold ?? HOME;
}
