import type { Face } from "../../cube/face";
import { faceletsOf } from "../../cube/geometry";
import { withoutRotations } from "../../cube/hold";
import { invertMoves, sameMove } from "../../cube/move";
import { faceletsBroughtTo, holdsOf, type Manoeuvre, manoeuvresOf, setupOf } from "./manoeuvre";
import { holdSegment, placesOf, type Stance } from "./parts";
import { carried } from "./slots";

/** The camera sees the top, the front and the right. */
function isVisible(faces: readonly Face[]): boolean {
  return faces.some((face) => face === "U" || face === "F" || face === "R");
}

/** Whether the piece of a manoeuvre can be seen before its set-up. */
export function showsPiece(manoeuvre: Manoeuvre): boolean {
  if (!("slot" in manoeuvre.case)) return true;
  const facelets = faceletsBroughtTo(manoeuvre, manoeuvre.case.slot);
  const faces = facelets.map((facelet) => faceletsOf(3)[facelet].face);
  return isVisible(carried(faces, manoeuvre.hold));
}

/** Free turns can be made from any side: take the nearest that hides none of their corners. */
function fromBestSide(start: Manoeuvre, stance: Stance): Manoeuvre {
  const hidden = (way: Manoeuvre): number => placesOf(stance, way).filter((at) => !isVisible(at)).length;
  const rotations = (way: Manoeuvre): number => holdSegment(3, stance, way).moves.length;
  const ways = holdsOf(1).map((hold): Manoeuvre => {
    const release = invertMoves(hold);
    const moves = withoutRotations(3, [...release, ...start.entering]);
    return { ...start, hold, release, segments: [{ role: "algorithm", moves }] };
  });
  return ways.sort((a, b) => hidden(a) - hidden(b) || rotations(a) - rotations(b))[0];
}

/** A middle edge and its centre may be on opposite sides, so fetching it becomes a part of its own. */
function withFetch(insert: Manoeuvre, slot: string): Manoeuvre[] {
  const [start] = faceletsBroughtTo(insert, slot);
  const isFetch = (other: Manoeuvre): boolean =>
    other.case.kind === "fetch" &&
    sameMove(setupOf(other)[0], setupOf(insert)[0]) &&
    faceletsBroughtTo(other, other.case.slot).includes(start);
  const isRest = (other: Manoeuvre): boolean =>
    other.case === insert.case && other.hold === insert.hold && setupOf(other).length === 0;
  return [...manoeuvresOf(3).filter(isFetch), ...manoeuvresOf(3).filter(isRest)];
}

/** The same turns, held so that the player can see the pieces. */
export function inView(manoeuvre: Manoeuvre, stance: Stance): Manoeuvre[] {
  const method = manoeuvre.case;
  if (method.kind === "start") return [fromBestSide(manoeuvre, stance)];
  return method.kind === "insert" && !showsPiece(manoeuvre) ? withFetch(manoeuvre, method.slot) : [manoeuvre];
}
