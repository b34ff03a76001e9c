import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { faceletsOf } from "../core/cube/geometry";
import { isRotation, type Move, slabOf } from "../core/cube/move";
import { type Scheme, STANDARD_HEXES, schemeFor } from "../shared/colours/schemes";
import { freshContext } from "../view/canvas";
import { obliqueProjection, paintOblique } from "../view/flat/oblique";
import { paintArrows } from "../view/overlay";
import type { Extent } from "../view/scene";

interface PictureProps extends Extent {
  /** It is painted again when one of these changes. */
  readonly inputs: readonly unknown[];
  paint(context: CanvasRenderingContext2D, extent: Extent): void;
}

/** A small still needs no GPU, and at a launch would hold up the page until that is ready. */
const WITHOUT_GPU = { willReadFrequently: true };

/** A small drawing that decorates the text beside it. */
export function Picture({ width, height, inputs, paint }: PictureProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const extent = { width, height };
    if (canvas.current) paint(freshContext(canvas.current, extent, WITHOUT_GPU), extent);
  }, [width, height, ...inputs]);
  return <canvas ref={canvas} class="picture" style={{ width: `${width}px`, height: `${height}px` }} />;
}

const SNUG = 0.96;
/** A rotation's arrow goes round the cube. */
const ROOMY = 0.7;

/** Resting layers are U, and turning ones F. */
const TWO_TONE: Scheme = schemeFor("custom", { ...STANDARD_HEXES, U: "#8d94a3", F: "#dfe7ff" });

/** What moves do, as arrows on a small cube. */
export function MovePicture({
  moves,
  size,
  side,
}: {
  moves: readonly Move[];
  size: number;
  side: number;
}): JSX.Element {
  const slabs = moves.map((move) => slabOf(size, move));
  const fill = moves.some((move) => isRotation(size, move)) ? ROOMY : SNUG;
  const paint = (context: CanvasRenderingContext2D, extent: Extent): void => {
    const turns = faceletsOf(size).map(({ cubie }) =>
      slabs.some(({ axis, low, high }) => cubie[axis] >= low && cubie[axis] <= high),
    );
    paintOblique(
      context,
      { state: turns.map((isTurning) => (isTurning ? "F" : "U")).join(""), scheme: TWO_TONE },
      extent,
      fill,
    );
    for (const move of moves)
      paintArrows(context, obliqueProjection(size, extent, fill), move, { icon: true });
  };
  return <Picture width={side} height={side} inputs={[size, JSON.stringify(moves)]} paint={paint} />;
}
