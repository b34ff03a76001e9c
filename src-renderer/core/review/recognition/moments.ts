// A solve as the pieces that are home at each moment. Faces go by their centres' colours, so rotations
// and wide turns make no difference. A big cube is read as the 3×3 that it has been reduced to.

import { CORNERS, EDGES } from "../../cube/cubies";
import { AXIS_OF, type Axis, FACES, type Face, mapFaces } from "../../cube/face";
import { slotFacelets } from "../../cube/geometry";
import { HOME, invertHold, turnHold } from "../../cube/hold";
import { asThreeByThree } from "../../cube/lens";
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

/** A face and the quarters by which it is turned, as one number. */
const turnOf = (face: Face, quarters: number): number => INDEX[face] * 4 + quarters;

/** By piece and place: the turns of one face, or of none, that bring the piece there from its home. */
const TURNS_TO = PIECES.map((colours, piece) =>
  PLACES.map((_, place) =>
    colours.flatMap((face) =>
      QUARTERS.filter((quarters) => SPUN[face][quarters][HOMES[piece]] === place).map((quarters) =>
        turnOf(face, quarters),
      ),
    ),
  ),
);

const SLOTS = PIECES.map((faces) => slotFacelets(3, faces));
/** The colours in a slot, in its order, as the digits of one number. */
const codeOf = (colours: readonly number[]): number => colours.reduce((code, colour) => code * 6 + colour, 1);
/** By that code: the piece, and which of the slot's stickers are its first two. */
const READINGS = new Map(
  PIECES.flatMap((colours, piece) =>
    colours.map((_, twist) => {
      const seen = [...colours.slice(twist), ...colours.slice(0, twist)];
      const reading = { piece, first: seen.indexOf(colours[0]), second: seen.indexOf(colours[1]) };
      return [codeOf(seen.map((colour) => INDEX[colour])), reading];
    }),
  ),
);
/** INDEX by a letter's character code, which is quicker. */
const INDEX_OF_CODE = Int8Array.from({ length: 128 }, (_, code) =>
  FACES.indexOf(String.fromCharCode(code) as Face),
);

/** The cube at some point of a solve. */
export class Moment {
  /** The pieces that are home. */
  readonly solved: Pieces = 0;
  /** As a 3×3, the way it is held. */
  readonly cube: State;
  readonly #places = new Int8Array(PIECES.length).fill(-1);
  readonly #turned = new Int32Array(FACES.length * QUARTERS.length);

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
    const cube = sizeOf(state) > 3 ? asThreeByThree(state) : state;
    const colourAt = (facelet: number): number => INDEX_OF_CODE[cube.charCodeAt(facelet)];
    const centreBeside = (facelet: number): number => colourAt(facelet - (facelet % 9) + 4);
    for (const slot of SLOTS) {
      const reading = READINGS.get(codeOf(slot.map(colourAt)));
      if (!reading) continue;
      const { piece, first, second } = reading;
      const place = centreBeside(slot[first]) * 6 + centreBeside(slot[second]);
      this.#places[piece] = place;
      if (place === HOMES[piece]) this.solved |= 1 << piece;
      for (const turn of TURNS_TO[piece][place]) this.#turned[turn] |= 1 << piece;
    }
    this.cube = cube;
  }

  /** The pieces of a face that would be home, had it not been turned by so many quarters. */
  turned(face: Face, quarters: number): Pieces {
    return this.#turned[turnOf(face, quarters)];
  }

  /** How far a face is turned, if these pieces of it are right among themselves. */
  offsetOf(pieces: Pieces, face: Face): number | undefined {
    const unturned = turnOf(face, 0);
    for (let quarters = 0; quarters < 4; quarters++) {
      if (includes(this.#turned[unturned + quarters], pieces)) return quarters;
    }
    return undefined;
  }

  /** The same, where the whole cube is also spun about `side` against its centres. */
  isRightAfterSpin(pieces: Pieces, face: Face, side: Face, spin: number): boolean {
    return SPUN[face].some((spun) =>
      PIECES.every(
        (_, piece) =>
          !includes(pieces, 1 << piece) || this.#places[piece] === SPUN[side][spin][spun[HOMES[piece]]],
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
      (_, edge) =>
        this.#places[edge] >= 0 && isFirstHigher(this.#places[edge]) === isFirstHigher(HOMES[edge]),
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
