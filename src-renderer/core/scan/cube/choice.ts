import type { Colour, Palette } from "../../cube/colour";
import { FACES, mapFaces } from "../../cube/face";
import { faceletsOf } from "../../cube/geometry";
import { isSolved } from "../../cube/state";
import type { Sticker } from "../grid/sticker";
import { cheapest, range } from "../numbers";
import type { Links } from "./arrangement";
import { colouringFor, colouringsOf } from "./colours";
import { type Holding, hasScheme, holdsOf, mirrorOf } from "./holding";
import { nameColours, STANDARD_COLOURS } from "./names";
import { type Stocks, stateOf } from "./pieces";
import { type CubeReading, DOUBT, readingsOf } from "./reading";

export interface Choice extends CubeReading {
  readonly palette: Palette;
  /** The hold in which the pictures lie in the net just as they came, if there is one. */
  readonly asGiven?: Holding;
}

const JAPANESE_COLOURS: readonly Colour[] = ["white", "red", "green", "blue", "orange", "yellow"];
const MOST_COLOURINGS = 3;

/** The colour that a reading gives each sticker, in the pictures' order. */
function groupsOf({ arrangement, filling }: CubeReading): number[] {
  const groups: number[] = [];
  for (const [facelet, colour] of filling.colours)
    groups[arrangement.sources[facelet]] = arrangement.scheme[colour];
  return groups;
}

/** Colours and pieces correct each other: what the pieces say is used to learn the colours again. */
function bestReadings(stickers: readonly Sticker[], stocks: Stocks, links: Links): CubeReading[] {
  const tried: CubeReading[][] = [];
  for (const colouring of colouringsOf(stickers).slice(0, MOST_COLOURINGS)) {
    const readings = readingsOf(colouring, stocks, links);
    tried.push(readings);
    if (readings[0].cost < DOUBT) break;
  }
  const total = ([reading]: CubeReading[]): number =>
    colouringFor(stickers, groupsOf(reading)).misfit + (reading.solvable ? 0 : 2 * DOUBT);
  return cheapest(tried, total);
}

function rarityOf(palette: Palette): number {
  if (hasScheme(palette, STANDARD_COLOURS)) return 0;
  return hasScheme(mirrorOf(palette), STANDARD_COLOURS) || hasScheme(palette, JAPANESE_COLOURS) ? 3 : 5.5;
}

/** How many neighbouring pieces match on both their sides. Only nearly solved cubes are ambiguous, and they have many. */
function joins({ filling: { colours } }: CubeReading, size: number): number {
  const rim = faceletsOf(size).filter(
    ({ cubie }) => cubie.filter((at) => 2 * Math.abs(at) === size - 1).length > 1,
  );
  const matching = new Map<string, number>();
  for (const a of rim) {
    for (const b of rim) {
      if (a.index >= b.index || a.face !== b.face || colours.get(a.index) !== colours.get(b.index)) continue;
      if (Math.hypot(...range(3).map((axis) => a.cubie[axis] - b.cubie[axis])) !== 1) continue;
      const pair = [a.cubie.join(), b.cubie.join()].sort().join(" ");
      matching.set(pair, (matching.get(pair) ?? 0) + 1);
    }
  }
  return [...matching.values()].filter((sides) => sides === 2).length;
}

/** The cubes that the stickers may make, likeliest first. The pictures' order and the usual schemes break ties. */
export function choicesFor(stickers: readonly Sticker[], stocks: Stocks, links: Links): Choice[] {
  const size = Math.sqrt(stickers.length / 6);
  const readings = bestReadings(stickers, stocks, links);
  const names = nameColours(readings[0].colouring.colours);
  const holds = holdsOf(size);
  const choices = readings.map((reading) => {
    const { sources, scheme } = reading.arrangement;
    const { groups } = reading.colouring;
    const palette = mapFaces((face) => names[scheme[FACES.indexOf(face)]]);
    // Faces of one colour fit in any order, so their order says nothing. Nor does that of faces round a corner.
    const asGiven =
      isSolved(stateOf(reading.filling)) || links.some((next) => next !== undefined)
        ? undefined
        : holds.find(({ from }) =>
            from.every((facelet, sticker) => groups[sources[facelet]] === groups[sticker]),
          );
    const cost = reading.cost + rarityOf(palette) - (asGiven ? 3 * DOUBT : 0);
    return { ...reading, palette, asGiven, cost };
  });
  const least = Math.min(...choices.map(({ cost }) => cost));
  return choices
    .filter(({ cost }) => cost < least + DOUBT)
    .map((choice) => ({ choice, rank: choice.cost - joins(choice, size) / 2 }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ choice }) => choice);
}
