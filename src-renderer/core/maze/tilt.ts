import type { Box } from "./box";
import { WALL } from "./grid";
import type { Plane } from "./plane";

/** The offsets of the cells in a small disc. */
const ROUND_ABOUT = [-2, -1, 0, 1, 2]
  .flatMap((right, _, offsets) => offsets.map((below) => [right, below]))
  .filter(([right, below]) => Math.hypot(right, below) < 2.5);

/** The angle of the walls round a box. Their edges' angles are averaged fourfold, which makes right angles agree. */
export function tiltRound({ width, height, values }: Plane, cover: Box, corridor: number): number {
  const reach = Math.ceil(2 * corridor);
  let cos = 0;
  let sin = 0;
  for (let y = Math.max(2, cover.top - reach); y < Math.min(height - 2, cover.bottom + reach); y++) {
    for (let x = Math.max(2, cover.left - reach); x < Math.min(width - 2, cover.right + reach); x++) {
      let across = 0;
      let down = 0;
      for (const [right, below] of ROUND_ABOUT) {
        if (values[(y + below) * width + x + right] !== WALL) continue;
        across += right;
        down += below;
      }
      const strength = across ** 2 + down ** 2;
      if (strength === 0) continue;
      cos += strength * Math.cos(4 * Math.atan2(down, across));
      sin += strength * Math.sin(4 * Math.atan2(down, across));
    }
  }
  return Math.atan2(sin, cos) / 4;
}
