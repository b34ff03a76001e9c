import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { cubePicture, type PictureOptions } from "../view/cube-picture";

interface CubePictureProps extends PictureOptions {
  /** In CSS pixels. A net is three quarters as high, and the other views are square. */
  readonly width: number;
  /** What a screen reader says. Without it the picture only decorates the text beside it. */
  readonly label?: string;
}

export function CubePicture({ width, label, ...options }: CubePictureProps): JSX.Element {
  const { state, scheme, emphasis, view, move } = options;
  const { viewBox, shapes } = useMemo(() => cubePicture(options), [state, scheme, emphasis, view, move]);
  return (
    <svg
      class="picture"
      viewBox={viewBox}
      width={width}
      height={view === "net" ? 0.75 * width : width}
      stroke-linejoin="round"
      role="img"
      aria-label={label}
      aria-hidden={label === undefined}
    >
      {shapes.map((shape, index) => (
        <path key={index} {...shape} />
      ))}
    </svg>
  );
}
