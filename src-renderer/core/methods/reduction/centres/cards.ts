import { FACES, type Face } from "../../../cube/face";
import type { Move } from "../../../cube/move";
import { algorithm } from "../../../cube/notation";
import { applyMoves, type State, sizeOf, solvedState } from "../../../cube/state";
import { type Algorithm, type Card, type Diagram, notationOf } from "../../../teaching/card";
import { faceletsAfter } from "../../../teaching/highlights";
import { pieceFacelets } from "../../../teaching/rules/sight";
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

/** Three centres, and the corner that has their colours. */
function colourOrderCard(grid: Grid): Card {
  const marked = pieceFacelets(grid.size, "UFR");
  const centres = stateOf(
    grid,
    (["U", "F", "R"] as const).map((face) => [face, grid.all, face]),
  );
  const solved = solvedState(grid.size);
  const state = Array.from(centres, (letter, at) => (marked.includes(at) ? solved[at] : letter)).join("");
  return { id: "centre-order", step: "centres", picture: { state, view: "above", marked }, isAdvice: true };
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
  const growing = card("bar-lift", QUARTER_LIFT, joining);
  const barIn = card(
    "bar-in",
    HALF_LIFT,
    rising(grid, rightColumn, leftColumn, [["U", all & ~leftColumn, "U"]]),
  );
  const trading = card("centre-commutator", COMMUTATOR, lastTwo(corner, corner));
  const order = size % 2 === 0 ? [colourOrderCard(grid)] : [];
  if (size === 4) {
    const gap = grid.line(0) & leftColumn;
    const single = card("centre-single", QUARTER_LIFT, rising(grid, corner, gap, [["U", all & ~gap, "U"]]));
    // Those aside are for a player who goes their own way.
    return [single, barIn, ...order, ...[growing, trading].map((each) => ({ ...each, isAside: true }))];
  }
  const raising = beforeAndAfter(rising(grid, corner, corner, []), algorithm("Rw", size));
  return [
    { id: "centre-raise", step: "centres", ...raising, isAdvice: true },
    growing,
    card("bar-slide", SLIDE, joining),
    barIn,
    card("bar-fetch", QUARTER_LIFT, rising(grid, corner, corner, [["F", all & ~rightColumn, "U"]])),
    ...order,
    card("centre-exchange", HALF_LIFT, lastTwo(rightColumn, leftColumn)),
    trading,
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
