import { isFace } from "../../core/cube/face";
import { MARKS } from "../../shared/colours/marks";
import { inkOn } from "../../shared/colours/schemes";
import { HIGHLIGHT_COLOUR, isHighlighted, type Point, type Scene, UNPAINTED_COLOUR } from "../scene";

const DIMMING = "#52565fdc";

/** Paints the scene's sticker `index` around a point, where a cubie is 1 wide. */
export function paintSticker(
  context: CanvasRenderingContext2D,
  { state, scheme, emphasis }: Scene,
  index: number,
  { x, y }: Point,
): void {
  const letter = state[index];
  const kind = emphasis?.[index] ?? "none";
  if (isHighlighted(kind)) {
    context.strokeStyle = HIGHLIGHT_COLOUR;
    context.lineWidth = 0.11;
    context.setLineDash(kind === "slot" ? [0.14, 0.08] : []);
    context.beginPath();
    context.roundRect(x - 0.43, y - 0.43, 0.86, 0.86, 0.16);
    context.stroke();
  }
  const reach = isHighlighted(kind) ? 0.34 : 0.44;
  const colour = isFace(letter) ? scheme.hexes[letter] : UNPAINTED_COLOUR;
  context.beginPath();
  context.roundRect(x - reach, y - reach, 2 * reach, 2 * reach, 0.11);
  context.fillStyle = colour;
  context.fill();
  if (kind === "dim") {
    context.fillStyle = DIMMING;
    context.fill();
  }
  if (scheme.marked && isFace(letter)) {
    context.translate(x, y);
    context.fillStyle = inkOn(colour);
    context.fill(new Path2D(MARKS[letter]));
    context.translate(-x, -y);
  }
}
