/** Connected pixels: how many, and the sums over them of x, y and their products. */
export interface Area {
  count: number;
  x: number;
  y: number;
  xx: number;
  xy: number;
  yy: number;
}

/** The sum of the squares of the whole numbers below this one. */
function squaresBelow(end: number): number {
  return ((end - 1) * end * (2 * end - 1)) / 6;
}

function addRun(area: Area, y: number, left: number, right: number): void {
  const count = right - left;
  const x = (count * (left + right - 1)) / 2;
  area.count += count;
  area.x += x;
  area.y += count * y;
  area.xx += squaresBelow(right) - squaresBelow(left);
  area.xy += x * y;
  area.yy += count * y * y;
}

/**
 * Finds a picture's flat areas by joining each row's runs of pixels to those that they touch in the row above.
 * A picture has far fewer runs than pixels, so this is much faster than flooding.
 */
export class AreaFinder {
  /** Each run's first pixel, and the one after its last. */
  readonly #starts: Int32Array;
  readonly #ends: Int32Array;
  /** An earlier run of the same area. The first names itself. */
  readonly #links: Int32Array;
  readonly #counts: Int32Array;

  /** The outermost pixels must be edges, so that no run goes on into the next row. */
  constructor(
    private readonly edges: Uint8Array,
    private readonly width: number,
  ) {
    const most = Math.ceil(edges.length / 2);
    this.#starts = new Int32Array(most);
    this.#ends = new Int32Array(most);
    this.#links = new Int32Array(most);
    this.#counts = new Int32Array(most);
  }

  /** The areas with no edge as strong as `limit`, of `fewest` to `most` pixels. */
  below(limit: number, fewest: number, most: number): Area[] {
    const runs = this.#findRuns(limit);
    this.#joinRuns(runs);
    const areas = new Map<number, Area>();
    for (let run = 0; run < runs; run++) {
      const first = this.#links[run];
      if (this.#counts[first] < fewest || this.#counts[first] > most) continue;
      const area = areas.get(first) ?? { count: 0, x: 0, y: 0, xx: 0, xy: 0, yy: 0 };
      if (first === run) areas.set(first, area);
      const y = Math.floor(this.#starts[run] / this.width);
      addRun(area, y, this.#starts[run] - y * this.width, this.#ends[run] - y * this.width);
    }
    return [...areas.values()];
  }

  #findRuns(limit: number): number {
    const { edges } = this;
    let runs = 0;
    for (let at = 0; at < edges.length; at++) {
      if (edges[at] >= limit) continue;
      this.#starts[runs] = at;
      while (edges[at] < limit) at++;
      this.#ends[runs++] = at;
    }
    return runs;
  }

  /** Leaves each run linked straight to the first of its area, which holds the area's count. */
  #joinRuns(runs: number): void {
    const [starts, ends, links, counts] = [this.#starts, this.#ends, this.#links, this.#counts];
    for (let run = 0, above = 0; run < runs; run++) {
      links[run] = run;
      while (ends[above] <= starts[run] - this.width) above++;
      for (let touching = above; starts[touching] < ends[run] - this.width; touching++) {
        const one = this.#firstOf(touching);
        const other = this.#firstOf(run);
        links[Math.max(one, other)] = Math.min(one, other);
      }
    }
    counts.fill(0, 0, runs);
    for (let run = 0; run < runs; run++) {
      links[run] = links[links[run]];
      counts[links[run]] += ends[run] - starts[run];
    }
  }

  #firstOf(run: number): number {
    const links = this.#links;
    let first = run;
    while (links[first] !== first) {
      links[first] = links[links[first]];
      first = links[first];
    }
    return first;
  }
}
