import { FACES, type Face } from "../../../cube/face";
import type { Move } from "../../../cube/move";
import { algorithm } from "../../../cube/notation";
import { applyMoves, type State, sizeOf } from "../../../cube/state";
import { type Algorithm, type Card, type Diagram, notationOf } from "../../../teaching/card";
import { faceletsAfter } from "../../../teaching/highlights";
import { movesOf, type Part } from "../../../teaching/solution";
import type { Cells, Grid } from "./grid";

/** Cells of a face, and the colour that they show. */
type Patch = readonly [face: Face, cells: Cells, colour: Face];

function stateOf(grid: Grid, patches: readonly Patch[]): string {
  const stickers = Array<string>(FACES.length * grid.size * grid.size).fill("?");
  for (const [face, cells, colour] of patches)
    for (const at of grid.facelets(face, cells)) stickers[at] = colour;
  return stickers.join("");
}

function middleOf(facelets: readonly number[]): number {
  return facelets[Math.floor(facelets.length / 2)];
}

/** The `moving` cells of the front go to the `gap` on the top. */
function rising(grid: Grid, moving: Cells, gap: Cells, patches: readonly Patch[]): Diagram {
  const from = grid.facelets("F", moving);
  return {
    state: stateOf(grid, [...patches, ["F", moving, "U"]]),
    view: "above",
    marked: from,
    arrows: [[middleOf(from), middleOf(grid.facelets("U", gap))]],
  };
}

export function centresGoal(grid: Grid): Diagram {
  return {
    state: stateOf(
      grid,
      FACES.map((face) => [face, grid.all, face]),
    ),
    view: "above",
  };
}

function lift(id: string, twist: string): Algorithm {
  return {
    id,
    chunks: [
      { id: "raise", moves: "Rw" },
      { id: "turn-aside", moves: twist },
      { id: "lower", moves: "Rw'" },
    ],
  };
}

/** Each is one example of a technique that suits any layers. */
const SLIDE: Algorithm = { id: "centre-slide", chunks: [{ id: "raise", moves: "Rw" }] };
const QUARTER_LIFT = lift("centre-lift", "U");
const HALF_LIFT = lift("centre-lift", "U2");
const COMMUTATOR: Algorithm = {
  id: "centre-commutator",
  chunks: [
    { id: "raise-piece", moves: "Rw U" },
    { id: "raise-other", moves: "Lw' U'" },
    { id: "lower-both", moves: "Rw' U Lw" },
  ],
};

/** A card's pictures: the cube before these moves, and after them. */
function beforeAndAfter(picture: Diagram, moves: readonly Move[]): Pick<Card, "picture" | "otherPictures"> {
  const marked = faceletsAfter(sizeOf(picture.state), moves, picture.marked ?? []);
  return { picture, otherPictures: [{ state: applyMoves(picture.state, moves), view: "above", marked }] };
}

export function centreCards(grid: Grid): Card[] {
  const { size, width, all } = grid;
  const nearRow = grid.line(width - 1);
  const leftColumn = grid.line(width);
  const rightColumn = grid.line(2 * width - 1);
  const corner = nearRow & rightColumn;
  const card = (id: string, example: Algorithm, picture: Diagram): Card => ({
    id,
    step: "centres",
    algorithm: example,
    ...beforeAndAfter(picture, algorithm(notationOf(example), size)),
  });
  const lastTwo = (moving: Cells, wrong: Cells): Diagram =>
    rising(grid, moving, wrong, [
      ["F", all, "F"],
      ["U", all, "U"],
      ["U", wrong, "F"],
    ]);

  const joining = rising(grid, corner, corner, [["U", nearRow & ~corner, "U"]]);
  return [
    card("bar-slide", SLIDE, joining),
    card("bar-in", HALF_LIFT, rising(grid, rightColumn, leftColumn, [["U", all & ~leftColumn, "U"]])),
    card("bar-lift", QUARTER_LIFT, joining),
    card("bar-fetch", QUARTER_LIFT, rising(grid, corner, corner, [["F", all & ~rightColumn, "U"]])),
    card("centre-exchange", HALF_LIFT, lastTwo(rightColumn, leftColumn)),
    ...(size === 4 ? [card("centre-single", QUARTER_LIFT, lastTwo(corner, grid.line(0) & leftColumn))] : []),
    { ...card("centre-commutator", COMMUTATOR, lastTwo(corner, corner)), isAside: size === 4 },
  ];
}

/** The card drawn with a part's own pieces, on the cube as it is `ready` for the technique. */
export function centreCardFor(grid: Grid, card: Card, part: Part, ready: State): Card {
  const lead = part.moves.slice(0, part.moves.length - techniqueOf(part).length);
  const moving = faceletsAfter(grid.size, lead, part.pieces).filter((at) => !grid.facelets("U").includes(at));
  const inSight = (["U", "F"] as const).flatMap((face) => grid.facelets(face));
  const state = Array.from(ready, (letter, at) =>
    letter === part.colours[0] && (inSight.includes(at) || moving.includes(at)) ? "U" : "?",
  ).join("");
  const [from, to] = [moving, part.targets].map(middleOf);
  // Pieces underneath are drawn hanging below the cube, where no arrow starts.
  const arrows = inSight.includes(from) ? [[from, to] as const] : [];
  return { ...card, ...beforeAndAfter({ state, view: "above", marked: moving, arrows }, techniqueOf(part)) };
}

function techniqueOf({ segments }: Part): Move[] {
  return movesOf(segments.slice(segments.findIndex(({ role }) => role === "algorithm")));
}
