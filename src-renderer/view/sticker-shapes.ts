import { isFace } from "../core/cube/face";
import { MARKS } from "../shared/colours/marks";
import { inkOn } from "../shared/colours/schemes";
import { DIMMED_COLOUR, HIGHLIGHT_COLOUR, isHighlighted, type Scene, UNPAINTED_COLOUR } from "./scene";

/** The attributes of one SVG path. */
export interface Shape {
  readonly d: string;
  readonly fill: string;
  readonly transform?: string;
  readonly stroke?: string;
  readonly "stroke-width"?: number;
}

function square(reach: number, radius: number): string {
  const side = (2 * (reach - radius)).toFixed(3);
  const bend = (x: number, y: number): string => `a${radius} ${radius} 0 0 1 ${x * radius} ${y * radius}`;
  return `M${(radius - reach).toFixed(3)} ${-reach}h${side}${bend(1, 1)}v${side}${bend(-1, 1)}h-${side}${bend(-1, -1)}v-${side}${bend(1, -1)}z`;
}

const STICKER = square(0.44, 0.11);
const PLASTIC = square(0.485, 0.13);
const FRAMED = square(0.32, 0.08);
const CHIP = square(0.21, 0.08);
const FRAME = square(0.425, 0.14);

/** How the scene's sticker `index` looks in every flat picture, round the origin, where a cubie is 1 wide. */
export function stickerShapes({ state, scheme, stickerless, emphasis }: Scene, index: number): Shape[] {
  const letter = state[index];
  const kind = emphasis?.[index];
  const fill = isFace(letter) ? scheme.hexes[letter] : UNPAINTED_COLOUR;
  const whole = stickerless ? PLASTIC : STICKER;
  const mark = scheme.marked && isFace(letter) ? MARKS[letter] : undefined;
  // A chip has no room for a mark, so it takes the mark's shape.
  if (kind === "dim")
    return [
      { d: whole, fill: DIMMED_COLOUR },
      { d: mark ?? CHIP, fill },
    ];
  const shapes: Shape[] = [{ d: isHighlighted(kind) ? FRAMED : whole, fill }];
  if (isHighlighted(kind))
    shapes.push({
      d: FRAME,
      fill: "none",
      stroke: HIGHLIGHT_COLOUR,
      "stroke-width": kind === "piece" ? 0.12 : 0.04,
    });
  if (mark) shapes.push({ d: mark, fill: inkOn(fill) });
  return shapes;
}
