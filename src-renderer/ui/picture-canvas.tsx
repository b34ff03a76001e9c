import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Picture } from "../core/picture";

interface PictureCanvasProps {
  readonly picture: Picture;
  /** For screen readers, which otherwise pass it over. */
  readonly label?: string;
  readonly class?: string;
}

/** Draws pixels that are held in memory. Its size on the page is up to the styles. */
export function PictureCanvas({ picture, label, class: kind }: PictureCanvasProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { data, width, height } = picture;
  useLayoutEffect(
    () => canvas.current?.getContext("2d")?.putImageData(new ImageData(data, width, height), 0, 0),
    [picture],
  );
  return (
    <canvas
      ref={canvas}
      class={kind}
      width={width}
      height={height}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    />
  );
}
