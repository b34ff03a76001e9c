import { Fragment, type JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Face, isFace } from "../../core/cube/face";
import { along, faceletsOf, normalOf, slotFacelets } from "../../core/cube/geometry";
import { type State, sizeOf } from "../../core/cube/state";
import type { Card, Diagram } from "../../core/teaching/card";
import { relettered } from "../../core/teaching/relevance";
import { inkOn, type Scheme } from "../../shared/colours/schemes";
import { cardText } from "../../shared/i18n/tutor";
import { useApp } from "../../ui/context";
import { cubePicture } from "../../view/cube-picture";
import { emphasise } from "../../view/emphasis";
import { layoutOf } from "../../view/picture-layouts";
import { BODY_COLOUR, type Point } from "../../view/scene";
import { boxAround, frontTag, HungSticker, hungStickers, Tag } from "./diagram-margin";

/** The view from the top has room for the layers below, and for the word "front". */
const TOP_VIEW_BOX = "-80 -80 160 180";
const TOP_VIEW_TAG = { x: 0, y: 89 };
const SIDES: readonly Face[] = ["F", "L", "B", "R"];
/** An arrow stops short of a sticker's middle, so that its colour stays in sight. */
const ARROW_GAP = 5;

/** Where a piece goes. It is white, since a blue arrow is a turn. */
/** `ink` is for a face of one colour. There an arrow needs no outline, and two make a clean double one. */
function Arrow({ from, to, ink }: { from: Point; to: Point; ink?: string }): JSX.Element {
  const gap = ink ? 0 : ARROW_GAP;
  const end = Math.hypot(to.x - from.x, to.y - from.y) - gap;
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const neck = end - 11;
  return (
    <path
      d={`M${gap + 6} -2.2H${neck}V-7L${end} 0L${neck} 7V2.2H${gap + 6}z`}
      transform={`translate(${from.x} ${from.y}) rotate(${angle})`}
      fill={ink ?? "#ffffff"}
      stroke={BODY_COLOUR}
      stroke-width={ink ? 0 : 2.5}
      paint-order="stroke"
    />
  );
}

function Tick({ at }: { at: Point }): JSX.Element {
  return (
    <g transform={`translate(${at.x} ${at.y})`} stroke="#ffffff">
      <circle r={9} fill={BODY_COLOUR} stroke-width={1} />
      <path d="M-4.5 0l3 3.5l6-7" fill="none" stroke-width={2.6} stroke-linecap="round" />
    </g>
  );
}

/** Seen from the top, a bar beyond each side has the colour of the finished layers there. */
function LayersBelow({ state, scheme }: { state: State; scheme: Scheme }): JSX.Element {
  const bars = SIDES.map((side, index) => {
    const letter = state[slotFacelets(sizeOf(state), [side, "D", SIDES[(index + 1) % 4]])[0]];
    const turn = `rotate(${90 * index})`;
    return (
      isFace(letter) && (
        <rect
          key={side}
          x={-48}
          y={69}
          width={96}
          height={8}
          rx={4}
          transform={turn}
          fill={scheme.hexes[letter]}
          stroke={BODY_COLOUR}
        />
      )
    );
  });
  return <g>{bars}</g>;
}

interface DiagramProps {
  readonly diagram: Diagram;
  readonly scheme: Scheme;
  readonly firstColour: Face;
  /** The cube in hand, whose side colours the picture then takes. */
  readonly like?: State;
  /** From the top, it has no margin for the word "front". */
  readonly isBare?: boolean;
}

/** A card's picture. The words beside it say the same, so it is hidden from screen readers. */
export function DiagramPicture({ diagram, scheme, firstColour, like, isBare }: DiagramProps): JSX.Element {
  const { t } = useApp();
  const { view, marked = [], ticked = [], arrows = [] } = diagram;
  const state = relettered(diagram.state, firstColour, like);
  const size = sizeOf(state);
  const { viewBox, shapes } = useMemo(
    () => cubePicture({ state, scheme, view, emphasis: emphasise(state, { piece: marked }) }),
    [state, diagram, scheme],
  );
  const { projection } = layoutOf(view, size);
  const pointOf = (index: number): Point => {
    const { face, cubie } = faceletsOf(size)[index];
    return projection.project({ face, point: along(cubie, normalOf(face), 0.5) });
  };
  const [top, ...otherTops] = new Set(state.slice(0, size * size));
  const ink = view === "top" && isFace(top) && otherTops.length === 0 ? inkOn(scheme.hexes[top]) : undefined;
  const hung = hungStickers(diagram, projection);
  const hasMargin = view === "top" && !isBare;
  const tag = hasMargin ? TOP_VIEW_TAG : frontTag(diagram, projection);
  return (
    <svg
      class="diagram"
      viewBox={hasMargin ? TOP_VIEW_BOX : boxAround(viewBox, hung, tag)}
      stroke-linejoin="round"
      aria-hidden="true"
    >
      {hung.map((sticker) => (
        <HungSticker key={sticker.index} {...sticker} fill={scheme.hexes[state[sticker.index] as Face]} />
      ))}
      {shapes.map((shape, index) => (
        <path key={index} {...shape} />
      ))}
      {view === "top" && <LayersBelow state={state} scheme={scheme} />}
      {tag && <Tag at={tag} text={t(cardText.front)} />}
      {ticked.map((index) => (
        <Tick key={index} at={pointOf(index)} />
      ))}
      {arrows.map(([from, to]) => (
        <Arrow key={`${from} ${to}`} from={pointOf(from)} to={pointOf(to)} ink={ink} />
      ))}
    </svg>
  );
}

/** All of a card's pictures. An equals sign joins two views of one cube. */
export function CardPictures({
  card,
  ...colours
}: Omit<DiagramProps, "diagram"> & { card: Card }): JSX.Element {
  return (
    <div class="pictures">
      {[card.picture, ...(card.otherPictures ?? [])].map((diagram, index) => (
        <Fragment key={index}>
          {index > 0 && diagram.state === card.picture.state && <b aria-hidden="true">=</b>}
          <DiagramPicture diagram={diagram} {...colours} />
        </Fragment>
      ))}
    </div>
  );
}
