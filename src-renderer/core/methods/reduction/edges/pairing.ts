import { type Layers, layerChoices } from "../algorithms";
import {
  areApart,
  type Line,
  leaderOf,
  meritOf,
  REVERSED,
  reversed,
  type Side,
  taking,
  unpairedSides,
} from "./lines";
import type { Setups } from "./setups";

/** The edges to put at front-left, front-right and perhaps top-front, and the layers to slide. */
export interface Choice {
  readonly sides: readonly Side[];
  readonly layers: Layers;
}

/** A way to improve the fullest unfinished edge, with the lower pieces of another. */
interface Gain {
  readonly edge: Side;
  readonly giver: Side;
  readonly layers: Layers;
  readonly merit: number;
}

/** What a joined piece is worth, in turns. */
const PIECE = 5;
/** From this size up, the tutor takes the shortest set-ups, and takes pieces out to spare a parity. */
export const SHORT_CUTS_FROM = 6;

function gainsOf(size: number, lines: readonly Line[]): Gain[] {
  const unpaired = unpairedSides(lines);
  const most = Math.max(...unpaired.map((side) => meritOf(lines[side])));
  const fullest = unpaired.filter((side) => meritOf(lines[side]) === most);
  // A join gains one or more, and taking a piece out gains a half.
  const least = size < SHORT_CUTS_FROM ? 1 : 0.5;
  return layerChoices(size).flatMap((layers) =>
    fullest.flatMap((edge) =>
      unpaired.flatMap((giver) => {
        const merit = meritOf(taking(lines[edge], lines[giver], layers), leaderOf(lines[edge])) - most;
        return areApart(edge, giver) && merit >= least ? { edge, giver, layers, merit } : [];
      }),
    ),
  );
}

function best(setups: Setups, choices: readonly (Choice & { readonly merit: number })[]): Choice | undefined {
  // An inner layer alone counts two turns, there and back.
  const values = choices.map(
    ({ sides, layers, merit }) => PIECE * merit - setups.cost(sides) - (layers.first === 2 ? 2 : 4),
  );
  return choices[values.indexOf(Math.max(...values))];
}

/** Three edges pass pieces round, so a well chosen spare edge joins a second piece on the way back. */
export function bestPairing(size: number, setups: Setups, lines: readonly Line[]): Choice | undefined {
  // A 4×4 is taught one join at a time, with whichever spare is nearest.
  const mostAside = size === 4 ? 0 : Number.POSITIVE_INFINITY;
  const choices = gainsOf(size, lines).flatMap(({ edge, giver, layers, merit }) => {
    const change = (side: Side, from: Side): number =>
      meritOf(taking(lines[side], lines[from], layers)) - meritOf(lines[side]);
    return unpairedSides(lines)
      .filter((spare) => areApart(spare, edge) && areApart(spare, giver))
      .map((spare) => ({
        sides: [giver, edge, spare],
        layers,
        merit: merit + Math.min(mostAside, change(giver, spare) + change(spare, edge)),
      }));
  });
  return best(setups, choices);
}

/** With no third edge, the giver is turned over while the layers are out, so it starts upside down. */
export function bestFlip(size: number, setups: Setups, lines: readonly Line[]): Choice | undefined {
  const choices = gainsOf(size, lines).map(({ edge, giver, layers, merit }) => {
    const right = lines[REVERSED[giver]];
    const after = taking(reversed(taking(right, lines[edge], layers)), right, layers);
    return { sides: [edge, REVERSED[giver]], layers, merit: merit + meritOf(after) / PIECE };
  });
  return best(setups, choices);
}
