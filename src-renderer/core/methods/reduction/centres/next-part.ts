import type { Face } from "../../../cube/face";
import type { State } from "../../../cube/state";
import { faceletsBefore } from "../../../teaching/highlights";
import { movesOf, type Part } from "../../../teaching/solution";
import { partOf } from "../part";
import { bestAdvance, bestFetch, bestFill } from "./choose";
import { Gauge, type Position } from "./gauge";
import type { Grid } from "./grid";
import { afterOption, type Option, setupOf } from "./options";
import { nextTarget } from "./target";
import { chunksOf, type Variant } from "./techniques";

/** Which stickers an option is about: the bar that it leaves on top, or just the pieces that it brings up. */
type Subject = "bar" | "arrivals" | "wanted";

function describe(grid: Grid, position: Position, option: Option, subject: Subject): Part {
  const { stance, variant } = option;
  const { colour } = position.target;
  const gauge = new Gauge(grid, position);
  const technique = chunksOf(variant, stance.source === "D");
  const end = afterOption(position, option);
  const onTop = grid.cellsOf(end.state, "U", colour);
  const source = grid.facelets(stance.source);
  const originsOf = (cells: number): number[] =>
    faceletsBefore(grid.size, movesOf(technique), grid.facelets("U", cells & onTop));
  const arrivalsIn = (cells: number): number[] =>
    originsOf(cells).filter((facelet) => source.includes(facelet));

  const bar = (): number[] => {
    const isMiddleBar = grid.width % 2 === 1 && new Gauge(grid, end).bars === 0;
    const [fullest] = gauge
      .linesOn(end.target.face === "U", onTop)
      .filter((line) => !isMiddleBar || line % grid.width === grid.middle)
      .map((line) => ({ pieces: originsOf(grid.line(line)), arrived: arrivalsIn(grid.line(line)).length }))
      .filter(({ arrived }) => arrived > 0)
      .sort((a, b) => b.pieces.length - a.pieces.length || b.arrived - a.arrived);
    return fullest?.pieces ?? [];
  };
  const pieces = subject === "bar" ? bar() : arrivalsIn(subject === "wanted" ? gauge.wanted() : grid.all);
  const moving = pieces.filter((facelet) => source.includes(facelet));

  const caseOf = (): string => {
    if (variant.technique === "commutator") return "centre-commutator";
    if (subject === "wanted") return "bar-fetch";
    if (subject === "arrivals" && grid.size > 4) return "centre-exchange";
    if (subject === "arrivals") return variant.twist === 2 ? "bar-in" : "centre-single";
    if (moving.length === grid.width && end.target.face === "U") return "bar-in";
    return variant.technique === "slide" ? "bar-slide" : "bar-lift";
  };
  const top = grid.facelets("U");
  const landings = moving.map((facelet) => top[source.indexOf(facelet)]);
  // Where a lift trades pieces, their place is that of the ones that leave.
  const isTrade = variant.technique === "lift" && (subject === "arrivals" || caseOf() === "bar-in");
  const staying = faceletsBefore(grid.size, movesOf(technique), top);
  return partOf(grid.size, {
    case: caseOf(),
    colours: [colour],
    hold: stance.regrip.rotations,
    setup: [{ role: "setup", moves: setupOf(stance) }],
    technique,
    pieces,
    targets: isTrade ? top.filter((at) => !staying.includes(at)) : landings,
  });
}

/** An option that the player has chosen, under the card that it belongs to. */
export function partFor(grid: Grid, position: Position, option: Option): Part {
  const { level, isLastPair, countsPieces } = new Gauge(grid, position);
  const isTrade = isLastPair || (countsPieces && position.target.face === "U");
  if (isTrade || option.variant.technique === "commutator")
    return describe(grid, position, option, "arrivals");
  const gains = countsPieces || new Gauge(grid, afterOption(position, option)).level > level;
  return describe(grid, position, option, gains ? "bar" : "wanted");
}

/** A commutator. If it robs the next bar, more follow in the same part, so that no later part can undo them. */
function filling(grid: Grid, variants: readonly Variant[], start: Position): Part {
  const { level } = new Gauge(grid, start);
  const parts: Part[] = [];
  let position = start;
  do {
    const option = bestFill(grid, variants, position);
    parts.push(describe(grid, position, option, "arrivals"));
    position = afterOption(position, option);
  } while (new Gauge(grid, position).level < level);
  return { ...parts[0], segments: parts.flatMap(({ segments }) => segments), moves: movesOf(parts) };
}

/** What to do next about the centres; nothing once they are built. */
export function nextCentrePart(
  grid: Grid,
  variants: readonly Variant[],
  state: State,
  firstColour: Face,
): Part | undefined {
  const target = nextTarget(grid, state, firstColour);
  if (!target) return undefined;
  const position = { state, target };
  const advance = bestAdvance(grid, variants, position);
  if (advance)
    return describe(grid, position, advance, new Gauge(grid, position).countsPieces ? "arrivals" : "bar");
  const fetch = bestFetch(grid, variants, position, firstColour);
  return fetch ? describe(grid, position, fetch, "wanted") : filling(grid, variants, position);
}
