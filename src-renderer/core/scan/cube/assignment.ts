/** Gives each row of a square table a column of its own, at the least total cost: the Hungarian method. */
export function assign(costs: readonly (readonly number[])[]): number[] {
  const count = costs.length;
  const rowPrice = new Float64Array(count);
  const columnPrice = new Float64Array(count + 1);
  // The extra column holds the row that is being placed.
  const rowIn = new Int32Array(count + 1).fill(-1);
  const cameFrom = new Int32Array(count);
  const slack = new Float64Array(count);
  const reached = new Uint8Array(count + 1);

  for (let newRow = 0; newRow < count; newRow++) {
    slack.fill(Number.POSITIVE_INFINITY);
    reached.fill(0);
    rowIn[count] = newRow;
    let column = count;
    while (rowIn[column] >= 0) {
      reached[column] = 1;
      const row = rowIn[column];
      let nearest = -1;
      for (let other = 0; other < count; other++) {
        if (reached[other]) continue;
        const reduced = costs[row][other] - rowPrice[row] - columnPrice[other];
        if (reduced < slack[other]) {
          slack[other] = reduced;
          cameFrom[other] = column;
        }
        if (nearest < 0 || slack[other] < slack[nearest]) nearest = other;
      }
      const step = slack[nearest];
      for (let other = 0; other <= count; other++) {
        if (reached[other]) {
          rowPrice[rowIn[other]] += step;
          columnPrice[other] -= step;
        } else slack[other] -= step;
      }
      column = nearest;
    }
    for (; column !== count; column = cameFrom[column]) rowIn[column] = rowIn[cameFrom[column]];
  }
  return costs.map((_, row) => rowIn.indexOf(row));
}
