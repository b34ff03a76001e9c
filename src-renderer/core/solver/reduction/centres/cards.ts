import { FACES, type Face } from "../../../cube/face";
import { algorithm } from "../../../cube/notation";
import { applyMoves } from "../../../cube/state";
import type { Card, Diagram } from "../../../teaching/card";
import type { Cells, Grid } from "./grid";

/** Cells of a face, and the colour that they show. */
type Patch = readonly [face: Face, cells: Cells, colour: Face];

function stateOf(grid: Grid, patches: readonly Patch[]): string {
  const stickers = Array<string>(FACES.length * grid.size * grid.size).fill("?");
  for (const [face, cells, colour] of patches)
    for (const at of grid.facelets(face, cells)) stickers[at] = colour;
  return stickers.join("");
}

/** The `moving` cells of the front go to the same cells of the top. */
function rising(grid: Grid, moving: Cells, patches: readonly Patch[]): Diagram {
  const from = grid.facelets("F", moving);
  const middle = Math.floor(from.length / 2);
  return {
    state: stateOf(grid, [...patches, ["F", moving, "U"]]),
    view: "above",
    marked: from,
    arrows: [[from[middle], grid.facelets("U", moving)[middle]]],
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

export function centreCards(grid: Grid): Card[] {
  const { size, width, all } = grid;
  const nearRow = grid.line(width - 1);
  const leftColumn = grid.line(width);
  const rightColumn = grid.line(2 * width - 1);
  const corner = nearRow & rightColumn;
  const after = ({ state }: Diagram, moves: string): Diagram => ({
    state: applyMoves(state, algorithm(moves, size)),
    view: "above",
  });
  const card = (id: string, picture: Diagram, ...stages: readonly string[]): Card => ({
    id,
    step: "centres",
    picture,
    otherPictures: stages.map((moves) => after(picture, moves)),
  });

  const joining = rising(grid, corner, [["U", nearRow & ~corner, "U"]]);
  const lastTwo = (swapped: Cells): Diagram =>
    rising(grid, swapped, [
      ["F", all, "F"],
      ["U", all, "U"],
      ["U", swapped, "F"],
    ]);
  const exchange = rising(grid, rightColumn, [
    ["F", all, "F"],
    ["U", all, "U"],
    ["U", leftColumn, "F"],
  ]);
  return [
    card("bar-slide", joining, "Rw"),
    card("bar-in", rising(grid, rightColumn, [["U", all & ~leftColumn, "U"]]), "Rw U2 Rw'"),
    card("bar-lift", joining, "Rw U"),
    card("bar-fetch", rising(grid, corner, [["F", all & ~rightColumn, "U"]]), "Rw U Rw'"),
    card("centre-exchange", exchange, "Rw U2 Rw'"),
    { ...card("centre-commutator", lastTwo(corner), "Rw U Lw' U' Rw' U Lw"), isAside: size === 4 },
  ];
}
