// A solve as the pieces that are home at each moment. Faces go by their centres' colours, so rotations
// and wide turns make no difference. A big cube is read as the 3×3 that it has been reduced to.
import { CORNERS, EDGES } from "../../cube/cubies";
import { AXIS_OF, type Axis, FACES, type Face, mapFaces } from "../../cube/face";
import { slotFacelets } from "../../cube/geometry";
import { HOME, invertHold, turnHold } from "../../cube/hold";
import { faceMove, isRotation, type Move } from "../../cube/move";
import { applyMove, centreOf, type State, sizeOf } from "../../cube/state";

/** A set of edges and corners, with a bit for each of PIECES. */
export type Pieces = number;

const PIECES = [...EDGES, ...CORNERS];
export const ALL_EDGES: Pieces = (1 << EDGES.length) - 1;
export const ALL_PIECES: Pieces = (1 << PIECES.length) - 1;
export const ALL_CORNERS: Pieces = ALL_PIECES & ~ALL_EDGES;
export const QUARTERS = [0, 1, 2, 3] as const;

const piecesWhere = (holds: (piece: number) => boolean): Pieces =>
  PIECES.reduce((set, _, piece) => (holds(piece) ? set | (1 << piece) : set), 0);

/** The pieces that have a colour. */
export const WITH: Readonly<Record<Face, Pieces>> = mapFaces((colour) =>
  piecesWhere((piece) => PIECES[piece].includes(colour)),
);

export const includes = (set: Pieces, part: Pieces): boolean => (set & part) === part;

export function count(set: Pieces): number {
  let found = 0;
  for (let rest = set; rest !== 0; rest &= rest - 1) found++;
  return found;
}

export const sidesOf = (face: Face): Face[] => FACES.filter((side) => AXIS_OF[side] !== AXIS_OF[face]);

/** A piece's place is the faces on which its first two stickers lie, as the digits of one number. */
const INDEX = mapFaces((face) => FACES.indexOf(face));
const placeOn = (first: Face, second: Face): number => INDEX[first] * 6 + INDEX[second];
const PLACES = FACES.flatMap((first) => FACES.map((second) => [first, second] as const));
const HOMES = PIECES.map(([first, second]) => placeOn(first, second));

/** Where each place goes when the cube is spun about a face by so many quarters. */
const SPUN = mapFaces((face) =>
  QUARTERS.map((quarters) => {
    const goesTo = quarters === 0 ? HOME : invertHold(turnHold(HOME, faceMove(face, quarters)));
    return PLACES.map(([first, second]) => placeOn(goesTo[first], goesTo[second]));
  }),
);

const FACE_PIECES = mapFaces((face) => [...PIECES.keys()].filter((piece) => PIECES[piece].includes(face)));
const SLOTS = PIECES.map((faces) => slotFacelets(3, faces));
/** For the colours in a slot, in its order: the piece, and which of the slot's stickers are its first two. */
const READINGS = new Map(
  PIECES.flatMap((colours, piece) =>
    colours.map((_, twist) => {
      const seen = [...colours.slice(twist), ...colours.slice(0, twist)];
      return [seen.join(""), { piece, first: seen.indexOf(colours[0]), second: seen.indexOf(colours[1]) }];
    }),
  ),
);

export function asThreeByThree(state: State): State {
  const size = sizeOf(state);
  if (size <= 3) return state;
  const lines = [0, 1, size - 1];
  return FACES.flatMap((_, face) =>
    lines.flatMap((row) => lines.map((column) => state[(face * size + row) * size + column])),
  ).join("");
}

/** The cube at some point of a solve. */
export class Moment {
  /** The pieces that are home. */
  readonly solved: Pieces = 0;
  /** As a 3×3, the way it is held. */
  readonly cube: State;
  readonly #places = PIECES.map(() => -1);

  constructor(
    readonly state: State,
    /** How many moves, and how many layer turns, have been begun. */
    readonly end = 0,
    readonly turns = 0,
    /** The last of them, as far as it is made. */
    readonly move?: Move,
    /** It is a half turn, and the moment lies in its middle. */
    readonly halfway = false,
  ) {
    const cube = asThreeByThree(state);
    const centreBeside = (facelet: number): Face => cube[facelet - (facelet % 9) + 4] as Face;
    for (const slot of SLOTS) {
      const reading = READINGS.get(cube[slot[0]] + cube[slot[1]] + (slot.length > 2 ? cube[slot[2]] : ""));
      if (!reading) continue;
      const place = placeOn(centreBeside(slot[reading.first]), centreBeside(slot[reading.second]));
      this.#places[reading.piece] = place;
      if (place === HOMES[reading.piece]) this.solved |= 1 << reading.piece;
    }
    this.cube = cube;
  }

  /** The pieces of a face that would be home, had it not been turned by so many quarters. */
  turned(face: Face, quarters: number): Pieces {
    const spun = SPUN[face][quarters];
    let found = 0;
    for (const piece of FACE_PIECES[face]) if (this.#places[piece] === spun[HOMES[piece]]) found |= 1 << piece;
    return found;
  }

  /** How far a face is turned, if these pieces of it are right among themselves. */
  offsetOf(pieces: Pieces, face: Face): number | undefined {
    return QUARTERS.find((quarters) => includes(this.turned(face, quarters), pieces));
  }

  /** The same, where the whole cube is also spun about `side` against its centres. */
  isRightAfterSpin(pieces: Pieces, face: Face, side: Face, spin: number): boolean {
    return SPUN[face].some((spun) =>
      FACE_PIECES[face].every(
        (piece) => !includes(pieces, 1 << piece) || this.#places[piece] === SPUN[side][spin][spun[HOMES[piece]]],
      ),
    );
  }

  /** Whether the last move turned the face of this colour, and nothing else. */
  follows(colour: Face): boolean {
    return this.move?.last === 1 && centreOf(this.cube, this.move.face) === colour;
  }

  /** The pieces that lie just as they did at another moment. */
  unmovedSince(other: Moment): Pieces {
    return piecesWhere((piece) => this.#places[piece] === other.#places[piece]);
  }

  /** Whether every edge can be solved without a quarter turn about this axis. */
  hasEdgesOriented(axis: Axis): boolean {
    // With that axis ranked between the other two, only its quarter turns change which sticker ranks higher.
    const rank = (face: Face): number => (AXIS_OF[face] - axis + 4) % 3;
    const isFirstHigher = (place: number): boolean => rank(PLACES[place][0]) > rank(PLACES[place][1]);
    return EDGES.every(
      (_, edge) => this.#places[edge] >= 0 && isFirstHigher(this.#places[edge]) === isFirstHigher(HOMES[edge]),
    );
  }
}

/** The cube after each layer turn from move `from` on, and halfway through each half turn, where two steps may meet. */
export function momentsOf(positions: readonly State[], moves: readonly Move[], from = 0): Moment[] {
  const size = sizeOf(positions[0]);
  const moments = [new Moment(positions[from], from)];
  let turns = 0;
  for (let end = from + 1; end < positions.length; end++) {
    const move = moves[end - 1];
    if (isRotation(size, move)) continue;
    moments.push(new Moment(positions[end], end, ++turns, move));
    if (move.turns !== 2) continue;
    for (const part of [1, 3] as const) {
      const quarter = { ...move, turns: part };
      moments.push(new Moment(applyMove(positions[end - 1], quarter), end, turns, quarter, true));
    }
  }
  return moments;
}
