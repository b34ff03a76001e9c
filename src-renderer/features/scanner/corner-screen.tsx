import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { SIZES } from "../../core/cube/state";
import { verbatim } from "../../core/language/text";
import type { Point } from "../../core/picture";
import { isConvex } from "../../core/scan/grid/perspective";
import { facesWithin, gridsWithin, outlineOf, usualOutline } from "../../core/scan/outline";
import { photoText } from "../../shared/i18n/scanner";
import { useApp } from "../../ui/context";
import { Choice } from "../../ui/controls";
import { PictureCanvas } from "../../ui/picture-canvas";
import { Fitted, Frame } from "./frame";
import type { Photo } from "./goal";
import { GridLines } from "./grid-lines";
import type { PhotoScan } from "./photo-scan";
import styles from "./scanner.module.css";

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

interface HandleProps {
  readonly number: number;
  readonly at: Point;
  onMove(to: Point): void;
  onDone(): void;
}

function Handle({ number, at, onMove, onDone }: HandleProps): JSX.Element {
  const { t } = useApp();
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => (number === 1 ? button.current?.focus() : undefined), [number]);
  const onPointerMove = ({ clientX, clientY, pointerId }: PointerEvent): void => {
    const box = button.current?.parentElement?.getBoundingClientRect();
    if (box && button.current?.hasPointerCapture(pointerId))
      onMove({ x: (clientX - box.left) / box.width, y: (clientY - box.top) / box.height });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === "Enter" && !event.repeat) onDone();
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    event.stopPropagation();
    const step = event.shiftKey ? 0.05 : 0.01;
    onMove({ x: at.x + arrow.x * step, y: at.y + arrow.y * step });
  };
  return (
    <button
      ref={button}
      type="button"
      class={styles.scanHandle}
      style={{ left: `${100 * at.x}%`, top: `${100 * at.y}%` }}
      aria-label={t(photoText.corner(number))}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={onPointerMove}
      onKeyDown={onKeyDown}
      // A clicked button loses the focus, but this one goes on to take the arrow keys and Enter.
      onClick={({ currentTarget }) => currentTarget.focus()}
    />
  );
}

/** The player shows where the cube is in a photo. */
export function CornerScreen({ scan, photo }: { scan: PhotoScan; photo: Photo }): JSX.Element {
  const { t } = useApp();
  const { picture, grids } = photo;
  const [size, setSize] = useState(scan.size.value ?? 3);
  const read = scan.entries.value.find((entry) => entry.photo === photo)?.grids ?? [];
  const known = read.length > 0 ? read : grids.filter((grid) => grid.size === size);
  const within = (value: number): number => Math.max(0, Math.min(1, value));
  const inside = ({ x, y }: Point): Point => ({ x: within(x), y: within(y) });
  const isCorner = scan.goal.takesCorners && scan.entries.value.some((entry) => entry.grids.length > 1);
  const [corners, setCorners] = useState(
    known.length > 0 && (read.length > 0 || !isCorner)
      ? outlineOf(known).map(inside)
      : usualOutline(picture, isCorner ? 3 : 1),
  );
  const move = (index: number, to: Point): void => {
    const moved = corners.with(index, inside(to));
    if (facesWithin(moved).every(isConvex)) setCorners(moved);
  };
  const back = (): void => {
    scan.marking.value = undefined;
  };
  const done = (): void => void scan.mark(photo, corners, size);
  const footer = (
    <>
      {!scan.goal.size && (
        <Choice
          bare
          label={photoText.size}
          value={size}
          options={SIZES.map((each) => [each, verbatim(`${each}×${each}`)])}
          onChange={(chosen) => setSize(chosen)}
        />
      )}
      {scan.goal.takesCorners && (
        <Choice
          bare
          label={photoText.shows}
          value={facesWithin(corners).length}
          options={[
            [1, photoText.oneFace],
            [3, photoText.threeFaces],
          ]}
          onChange={(faces) => setCorners(usualOutline(picture, faces))}
        />
      )}
      <p class={`muted ${styles.scanName}`}>{photo.name}</p>
      <button type="button" class="primary" onClick={done}>
        {t(photoText.done)}
      </button>
    </>
  );
  return (
    <Frame title={photoText.cornersTitle} footer={footer} onBack={back}>
      <div class={styles.scanCorners}>
        <Fitted aspect={picture.width / picture.height}>
          <PictureCanvas picture={picture} label={photo.name} />
          <GridLines grids={gridsWithin(corners, size)} />
          {corners.map((corner, index) => (
            <Handle
              key={index}
              number={index + 1}
              at={corner}
              onMove={(to) => move(index, to)}
              onDone={done}
            />
          ))}
        </Fitted>
      </div>
    </Frame>
  );
}
