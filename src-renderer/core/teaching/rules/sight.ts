/** Reads a cube the way the cards do. */
import { FACES, type Face, OPPOSITE } from "../../cube/face";
import { dot, faceletsOf, normalOf } from "../../cube/geometry";
import { type State, sizeOf } from "../../cube/state";
import { type Sign, solved } from "./signs";

/** The letter of a sticker that is named as in `signs.ts`. */
export type Sight = (sticker: string) => Face;

const SIDES = "FRBL";

export function facesOf(name: string): Face[] {
  return [...name] as Face[];
}

function findFacelets(size: number, sticker: string): number[] {
  const faces = facesOf(sticker);
  const reach = (size - 1) / 2;
  return faceletsOf(size)
    .filter(({ face }) => face === faces[0])
    .filter(({ cubie }) =>
      FACES.every((face) => (dot(cubie, normalOf(face)) === reach) === faces.includes(face)),
    )
    .map(({ index }) => index);
}

const faceletsByName = new Map<string, readonly number[]>();

/** The facelets of a named sticker: on a big cube, a whole edge's row or a whole centre. */
export function stickerFacelets(size: number, sticker: string): readonly number[] {
  const facelets = faceletsByName.get(size + sticker) ?? findFacelets(size, sticker);
  faceletsByName.set(size + sticker, facelets);
  return facelets;
}

/** "UFR" has the stickers UFR, FRU and RUF. */
export function stickersOf(slot: string): string[] {
  return Array.from(slot, (_, index) => slot.slice(index) + slot.slice(0, index));
}

export function pieceFacelets(size: number, slot: string): number[] {
  return stickersOf(slot).flatMap((sticker) => stickerFacelets(size, sticker));
}

/** The four corners of the top or the bottom, each named with its left-hand side first. */
function cornersOf(layer: Face): string[] {
  return Array.from(SIDES, (side, index) => layer + side + SIDES[(index + 1) % 4]);
}

export function shows(sight: Sight, sign: Sign): boolean {
  if (sign.is === "same") return sight(sign.stickers[0]) === sight(sign.stickers[1]);
  if (sign.is === "count") {
    const count = sign.of.filter((each) => shows(sight, each)).length;
    return count >= sign.least && count <= sign.most;
  }
  const colours = stickersOf(sign.slot).map(sight);
  const centres = facesOf(sign.slot).map(sight);
  switch (sign.is) {
    case "with":
      return colours.includes(sight(sign.centre));
    case "placed":
      return centres.every((centre) => colours.includes(centre));
    case "solved":
      return centres.every((centre, index) => colours[index] === centre);
    case "wanted":
      return cornersOf("U").some(
        (corner) => shows(sight, solved(corner)) && colours.includes(sight(corner[2])),
      );
  }
}

/** A 3×3, or a bigger cube that has been reduced to one. */
function plainSight(state: State): Sight {
  const size = sizeOf(state);
  return (sticker) => state[stickerFacelets(size, sticker)[0]] as Face;
}

/** A 2×2 borrows its centres from the corner of the first layer that most of the others agree with. */
function pocketSight(state: State, firstColour: Face, layer: Face, anchor?: string): Sight {
  const plain = plainSight(state);
  const goingBy = (corner: string): Sight => {
    const centres: Record<string, Face> = {};
    for (const sticker of stickersOf(corner)) {
      centres[sticker[0]] = plain(sticker);
      centres[OPPOSITE[sticker[0] as Face]] = OPPOSITE[plain(sticker)];
    }
    return (sticker) => centres[sticker] ?? plain(sticker);
  };
  if (anchor) return goingBy(anchor);
  const agreement = (sight: Sight): number =>
    cornersOf(layer).filter((slot) => shows(sight, solved(slot))).length;
  // Ties go by colour, so that turning the cube round does not change the choice.
  const name = (corner: string): string => stickersOf(corner).map(plain).join("");
  const [best] = cornersOf(layer)
    .filter((corner) => plain(corner) === firstColour)
    .sort((a, b) => agreement(goingBy(b)) - agreement(goingBy(a)) || name(a).localeCompare(name(b)));
  return goingBy(best ?? cornersOf(layer)[0]);
}

/** `layer` is where the first colour is held. `anchor` is the corner that a 2×2 is to go by, if that is settled. */
export function sightOf(state: State, firstColour: Face, layer: Face, anchor?: string): Sight {
  return sizeOf(state) === 2 ? pocketSight(state, firstColour, layer, anchor) : plainSight(state);
}
