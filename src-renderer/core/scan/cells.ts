/** A face's cells after it has been turned clockwise. */
export function turnCells<T>(cells: readonly T[], quarterTurns: number): readonly T[] {
  if (quarterTurns % 4 === 0) return cells;
  const size = Math.sqrt(cells.length);
  const turned = cells.map((_, cell) => cells[(size - 1 - (cell % size)) * size + Math.floor(cell / size)]);
  return turnCells(turned, quarterTurns - 1);
}
