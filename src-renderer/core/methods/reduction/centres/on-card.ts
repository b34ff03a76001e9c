// The tutor only does what a card describes, so that a learner could have found each part.
import { pieceCount } from "./bars";
import type { Gauge } from "./gauge";
import type { Cells, Grid } from "./grid";
import type { Variant } from "./techniques";

/** The cells that have the centre's colour, once the cube is held and set up. */
export interface View {
  readonly top: Cells;
  readonly source: Cells;
  readonly isTargetOnTop: boolean;
}

/** The cards that trade pieces straight into the centre. */
function trades(grid: Grid, { top, source }: View, { technique, twist, cells }: Variant): boolean {
  const fills = (pieces: Cells, gaps: Cells): boolean => (source & pieces) === pieces && (top & gaps) === 0;
  const mirrored = grid.turned(cells, 2);
  if (grid.size === 4)
    return technique === "lift" && (twist === 1 || (twist === 2 && fills(cells, mirrored)));
  if (technique === "commutator") return fills(cells, cells);
  return twist === 2 && (cells & mirrored) === 0;
}

function putsBarIn(grid: Grid, gauge: Gauge, view: View, { twist, cells }: Variant): boolean {
  const hasItsMiddle = grid.width % 2 === 0 || gauge.bars > 0;
  return view.isTargetOnTop && hasItsMiddle && (view.source & cells) === cells && twist % 2 === 0;
}

/** The fullest row lies across the top, gains pieces and loses none, and is turned out of the raised layers. */
function growsBar(grid: Grid, gauge: Gauge, view: View, { twist, cells }: Variant): boolean {
  const { top, source, isTargetOnTop } = view;
  if (twist === 2 || (isTargetOnTop && gauge.bars > 0)) return false;
  return gauge.linesOn(isTargetOnTop, top).some((line) => {
    if (line >= grid.width) return false;
    const row = grid.line(line);
    const arrivals = source & cells & row;
    const isFullest = pieceCount(top & row) === gauge.begun;
    const isSafe = twist === 0 || (grid.turned(row, twist) & cells) === 0;
    return isFullest && isSafe && (arrivals & ~top) !== 0 && (top & cells & row & ~arrivals) === 0;
  });
}

export function isOnCard(grid: Grid, gauge: Gauge, view: View, variant: Variant): boolean {
  if (gauge.countsPieces) return view.isTargetOnTop && trades(grid, view, variant);
  if (variant.technique === "commutator") return false;
  return putsBarIn(grid, gauge, view, variant) || growsBar(grid, gauge, view, variant);
}
