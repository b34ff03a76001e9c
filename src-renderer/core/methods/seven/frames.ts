import { CORNERS } from "../../cube/cubies";
import { FACES, type Face, mapFaces } from "../../cube/face";
import { slotFacelets } from "../../cube/geometry";
import { type Hold, type Regrip, regrips } from "../../cube/hold";
import { applyMoves, centreOf, type State, sizeOf } from "../../cube/state";
import { firstLayersSolved, PIECES, type Position, SLOT_FACELETS, SOLVED, stepsDoneIn } from "./position";

/** One way to read a cube as a Position: a first colour, and a hold that puts it on top. */
export interface Frame {
  readonly colour: Face;
  /** The letter that belongs on each face. */
  readonly letters: Readonly<Record<Face, Face>>;
  /** How the cube would have to be held. */
  readonly hold: Hold;
  readonly position: Position;
  readonly stepsDone: number;
  /** Grows with every piece of steps 1–3, and then with every step. */
  readonly progress: number;
}

/** No two pieces have the same set of letters. */
function letterSet(letters: readonly string[]): number {
  return letters.reduce((set, letter) => set | (1 << FACES.indexOf(letter as Face)), 0);
}

/** For each piece of a cube, by its set of letters: its slot and the letters as they lie there. */
type Inventory = ReadonlyMap<number, { readonly slot: number; readonly stickers: readonly string[] }>;

function inventoryOf(state: State): Inventory {
  const slots = sizeOf(state) === 3 ? SLOT_FACELETS : CORNERS.map((faces) => slotFacelets(2, faces));
  return new Map(
    slots.map((facelets, slot) => {
      const stickers = facelets.map((facelet) => state[facelet]);
      return [letterSet(stickers), { slot, stickers }];
    }),
  );
}

function positionOf(held: State, inventory: Inventory, letters: Frame["letters"]): Position {
  return PIECES.map((faces, piece) => {
    if (faces.length < 3 && sizeOf(held) === 2) return SOLVED[piece];
    if (faces.length === 1)
      return slotFacelets(
        3,
        FACES.filter((face) => centreOf(held, face) === letters.F),
      )[0];
    const own = faces.map((face) => letters[face]);
    const found = inventory.get(letterSet(own));
    if (!found) throw new Error(`The cube has no ${own.join("")} piece`);
    return SLOT_FACELETS[found.slot][found.stickers.indexOf(own[0])];
  });
}

/** Every way to hold the cube for a colour, with one of `tops` on top. */
export function framesOf(state: State, colour: Face, tops: readonly Face[] = FACES): Frame[] {
  const size = sizeOf(state);
  // A 2×2 has no centres: any side may be the top, and its letters lie as on a new cube.
  const hasColourOnTop = ({ hold }: Regrip): boolean =>
    (size === 3 ? centreOf(state, hold.U) : hold.U) === colour;
  const upright = regrips(size).filter(hasColourOnTop);
  const letters = size === 3 ? mapFaces((face) => centreOf(state, upright[0].hold[face])) : upright[0].hold;
  const holds = (size === 3 ? upright : regrips(size)).filter(({ hold }) => tops.includes(hold.U));
  return holds.map(({ hold, rotations }): Frame => {
    const held = applyMoves(state, rotations);
    const position = positionOf(held, inventoryOf(held), letters);
    const stepsDone = stepsDoneIn(position, size);
    return { colour, letters, hold, position, stepsDone, progress: firstLayersSolved(position) + stepsDone };
  });
}

export function furthest(frames: readonly Frame[]): Frame[] {
  const most = Math.max(...frames.map((frame) => frame.progress));
  return frames.filter((frame) => frame.progress === most);
}

export function framesOfAllColours(state: State): Frame[] {
  return FACES.flatMap((colour) => framesOf(state, colour));
}

/** Whether the frame is held as the method would hold it. */
function isInHand({ hold, stepsDone }: Frame): boolean {
  return hold.U === (stepsDone >= 3 ? "D" : "U");
}

/** The frames that have come furthest. Of equals, those that are held as the method holds them win. */
export function leadingFrames(frames: readonly Frame[]): Frame[] {
  const leaders = furthest(frames);
  const upright = leaders.filter((frame) => frame.hold.U === "U");
  return [leaders.filter(isInHand), upright].find((held) => held.length > 0) ?? leaders;
}

/** The furthest frame of a colour, if a face has three of its corner stickers. Most have none, so this is quick. */
export function builtFrame(state: State, colour: Face): Frame | undefined {
  const size = sizeOf(state);
  const corners = [0, size - 1, size * (size - 1), size * size - 1];
  const tops = FACES.filter(
    (_, face) => corners.filter((at) => state[face * size * size + at] === colour).length >= 3,
  );
  return furthest(framesOf(state, colour, tops)).at(0);
}

/**
 * How many steps in order hold on a 3×3 or 2×2, however it is held. The first or last layer may be a
 * turn off, except that 7 means solved. A 2×2 gives 0, 3, 4 or 7.
 */
export function stepsDone(state: State, firstColour: Face): number {
  return builtFrame(state, firstColour)?.stepsDone ?? 0;
}
