import { Flag, Footprints } from "lucide-preact";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Point } from "../../core/picture";
import { endText } from "../../shared/i18n/maze";
import { type End, moveEnd } from "../pins";
import { say } from "../platform";
import { ends, finding } from "../study";
import { ARROWS } from "./keys";
import { pictureSize, reveal, toStage, view } from "./view";

const ICONS = { entrance: Footprints, exit: Flag };
const SHIFT_STRIDE = 10;

/** The share of the picture, along each side, in which a pin leans outward. */
const RIM = 0.12;

/** In quarter turns from upright. A pin at the picture's edge leans away, so that it hides none of the maze. */
function leanAt({ x, y }: Point): number {
  const { width, height } = pictureSize.value;
  const toEdges = [(y + 0.5) / height, 1 - (x + 0.5) / width, 1 - (y + 0.5) / height, (x + 0.5) / width];
  const nearest = Math.min(...toEdges);
  return nearest < RIM ? toEdges.indexOf(nearest) : 0;
}

function placeAt(point: Point): Record<string, string> {
  const { x, y } = toStage(point);
  return { left: `${x}px`, top: `${y}px`, "--turn": `${90 * leanAt(point) - 45}deg` };
}

/** An end of the route, which can be dragged or moved with the arrow keys. */
export function Pin({ end, at }: { readonly end: End; readonly at: Point }): JSX.Element {
  const grip = useRef<{ readonly pointer: Point; readonly from: Point } | undefined>(undefined);
  const Icon = ICONS[end];

  const nudge = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    const from = ends.value[end];
    if (!arrow || !from) return;
    event.preventDefault();
    const stride = Math.ceil((finding.value?.corridor ?? 1) / 2) * (event.shiftKey ? SHIFT_STRIDE : 1);
    moveEnd(end, { x: from.x + arrow.x * stride, y: from.y + arrow.y * stride });
    reveal(ends.value[end] ?? from);
  };

  const drag = ({ clientX, clientY }: PointerEvent): void => {
    if (!grip.current) return;
    const { pointer, from } = grip.current;
    const { zoom } = view.value;
    moveEnd(end, { x: from.x + (clientX - pointer.x) / zoom, y: from.y + (clientY - pointer.y) / zoom });
  };

  return (
    <button
      type="button"
      id={`pin-${end}`}
      class={`pin ${end}`}
      style={placeAt(at)}
      aria-label={say(endText[end].name)}
      title={`${say(endText[end].name)} · ${say(endText.howToMove)}`}
      onFocus={() => grip.current || reveal(at)}
      onKeyDown={nudge}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        grip.current = { pointer: { x: event.clientX, y: event.clientY }, from: at };
      }}
      onPointerMove={drag}
      onLostPointerCapture={() => {
        grip.current = undefined;
      }}
    >
      <Icon />
    </button>
  );
}

/** The exit of a maze that is being played, which stays where it is. */
export function Goal({ at }: { readonly at: Point }): JSX.Element {
  return (
    <span class="pin exit goal" style={placeAt(at)} role="img" aria-label={say(endText.exit.name)}>
      <Flag />
    </span>
  );
}
