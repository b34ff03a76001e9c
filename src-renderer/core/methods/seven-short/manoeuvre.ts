import { FACES, type Face, OPPOSITE } from "../../cube/face";
import { faceletsOf, slotFacelets } from "../../cube/geometry";
import { withoutRotations } from "../../cube/hold";
import {
  faceMove,
  invertMoves,
  layerMove,
  lengthOf,
  type Move,
  rotation,
  simplify,
  type Turns,
} from "../../cube/move";
import { algorithm, formatMoves } from "../../cube/notation";
import { sourcesOf } from "../../cube/state";
import { facesOf } from "../../teaching/rules/sight";
import { movesOf, type Segment } from "../../teaching/solution";
import type { Position } from "../seven/position";
import type { StepNumber } from "../seven/steps";
import { CASES, type Case } from "./cases";

/** One way to play a case: from one side of the cube, after one set-up. The searches string these together. */
export interface Manoeuvre {
  /** Counts the manoeuvres of one size from 0. */
  readonly index: number;
  readonly case: Case;
  /** The rotations from a Position's frame to the hold in which the segments are played, and back. */
  readonly hold: readonly Move[];
  readonly release: readonly Move[];
  readonly segments: readonly Segment[];
  /** Its turns, merged, as they look in the frame before it, and in the frame after it. */
  readonly entering: readonly Move[];
  readonly leaving: readonly Move[];
  readonly length: number;
  /** False for the set-ups that only steer later pieces, which the 2×2's search leaves out. */
  readonly isTaught: boolean;
  /** For each facelet, where its sticker goes. */
  readonly destinations: Uint8Array;
}

const TURNS: readonly Turns[] = [1, 2, 3];

/** What follows the hold: a set-up, the algorithm, a turn to line up. */
interface Recipe {
  readonly setup?: readonly Move[];
  readonly turns?: readonly Move[];
  readonly align?: Move;
  readonly isTaught?: boolean;
}

function turnsOf(face: Face): Move[] {
  return TURNS.map((turns) => faceMove(face, turns));
}

function singleTurnsOf(face: Face): Move[][] {
  return turnsOf(face).map((turn) => [turn]);
}

/** One or two turns, beginning the work at `side`; the four holds supply the other sides. */
function freeTurns(side: Face): Move[][] {
  const [firsts, flat] = [turnsOf(side), (["U", "D"] as const).flatMap(turnsOf)];
  // A last turn of the top changes nothing that counts.
  const seconds = FACES.filter((face) => face !== side && face !== "U").flatMap(turnsOf);
  return [
    ...singleTurnsOf(side),
    ...firsts.flatMap((first) => seconds.map((second) => [first, second])),
    ...flat.flatMap((first) => firsts.map((second) => [first, second])),
  ];
}

function recipesOf(method: Case): Recipe[] {
  const turns = algorithm(method.algorithm);
  switch (method.kind) {
    case "start":
      return freeTurns(turns[0].face).map((free) => ({ turns: free }));
    case "insert": {
      const taught = [[], ...method.setups.flatMap(singleTurnsOf)];
      // Turning the bottom as well changes nothing for this piece, but deals the others out anew.
      const tops =
        method.step === 3 ? [] : [...(method.setups.includes("D") ? [] : [[]]), ...singleTurnsOf("U")];
      const steering = tops.flatMap((top) => turnsOf("D").map((bottom) => [...top, bottom]));
      return [
        ...taught.map((setup) => ({ setup, turns })),
        ...steering.map((setup) => ({ setup, turns, isTaught: false })),
      ];
    }
    case "fetch":
      return singleTurnsOf(turns[0].face).map((setup) => ({ setup }));
    case "line-up":
      return turnsOf(turns[0].face).map((align) => ({ align }));
    case "swap": {
      // Placing two corners first shows which two must swap, but may cost a turn.
      const [align] = algorithm(method.align);
      const otherAligns = [undefined, ...turnsOf("U").filter((other) => other.turns !== align.turns)];
      return [
        ...[[], ...singleTurnsOf("U")].map((setup) => ({ setup, turns, align })),
        ...otherAligns.map((other) => ({ turns, align: other, isTaught: false })),
      ];
    }
    default:
      return [{ turns }];
  }
}

/** The rotations that bring each side to the front, with the last colour on top from step 4. */
export function holdsOf(step: StepNumber): Move[][] {
  const over = step >= 4 ? [rotation(3, "F", 2)] : [];
  return [over, ...TURNS.map((turns) => [...over, rotation(3, "U", turns)])];
}

function destinationsOf(size: number, moves: readonly Move[]): Uint8Array {
  const undoing = invertMoves(moves)
    .reverse()
    .map((move) => sourcesOf(3, move));
  return Uint8Array.from(faceletsOf(3), ({ index, cubie }) =>
    size === 2 && cubie.includes(0) ? index : undoing.reduce((facelet, sources) => sources[facelet], index),
  );
}

function build(size: number, method: Case, hold: Move[], recipe: Recipe): Omit<Manoeuvre, "index"> {
  const { setup = [], turns = [], align, isTaught = true } = recipe;
  const segments: Segment[] = [
    { role: "setup" as const, moves: setup },
    { role: "algorithm" as const, moves: turns },
    { role: "align" as const, moves: align ? [align] : [] },
  ].filter((segment) => segment.moves.length > 0);
  const moves = movesOf(segments);
  // The frame goes by the first layer, so it follows a turn of that layer.
  const free = setup.at(0) ?? align;
  const follow = method.step <= 3 && free?.face === "U" ? [rotation(3, "U", -free.turns)] : [];
  const release = [...follow, ...invertMoves(hold)];
  return {
    case: method,
    hold,
    release,
    segments,
    entering: simplify(withoutRotations(3, [...hold, ...moves])),
    leaving: simplify(withoutRotations(3, [...invertMoves(release), ...moves])),
    length: lengthOf(3, moves),
    isTaught,
    destinations: destinationsOf(size, [...hold, ...moves, ...release]),
  };
}

function withMirrorImage(method: Case): Case[] {
  if (method.kind !== "insert" || !method.mirror) return [method];
  const [one, other] = facesOf(method.mirror);
  const images = {
    [one]: other,
    [other]: one,
    [OPPOSITE[one]]: OPPOSITE[other],
    [OPPOSITE[other]]: OPPOSITE[one],
  };
  const mirrored = (face: Face): Face => images[face] ?? face;
  const moves = algorithm(method.algorithm).map(({ face, first, last, turns }) =>
    layerMove(3, mirrored(face), first, last, -turns),
  );
  return [
    method,
    { ...method, slot: facesOf(method.slot).map(mirrored).join(""), algorithm: formatMoves(3, moves) },
  ];
}

const manoeuvresBySize: (readonly Manoeuvre[])[] = [];

export function manoeuvresOf(size: number): readonly Manoeuvre[] {
  manoeuvresBySize[size] ??= CASES.flatMap(withMirrorImage)
    .flatMap((method) =>
      holdsOf(method.step)
        .slice(0, method.kind === "line-up" ? 1 : 4)
        .flatMap((hold) => recipesOf(method).map((recipe) => build(size, method, hold, recipe))),
    )
    .map((manoeuvre, index) => ({ ...manoeuvre, index }));
  return manoeuvresBySize[size];
}

export function playInto(result: number[], position: Position, { destinations }: Manoeuvre): Position {
  for (let piece = 0; piece < position.length; piece++) result[piece] = destinations[position[piece]];
  return result;
}

export function play(position: Position, manoeuvre: Manoeuvre): Position {
  return playInto(position.slice(), position, manoeuvre);
}

export function setupOf(manoeuvre: Manoeuvre): readonly Move[] {
  return manoeuvre.segments.find((segment) => segment.role === "setup")?.moves ?? [];
}

/** The facelets, in a Position's frame, whose stickers are at `slot` when the algorithm begins. */
export function faceletsBroughtTo(manoeuvre: Manoeuvre, slot: string): number[] {
  const lead = [...manoeuvre.hold, ...(manoeuvre.case.kind === "fetch" ? [] : setupOf(manoeuvre))];
  return slotFacelets(3, facesOf(slot)).map((facelet) =>
    lead.reduceRight((later, move) => sourcesOf(3, move)[later], facelet),
  );
}
