import { Fragment, type JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Face, isFace } from "../../core/cube/face";
import { along, faceletsOf, normalOf, slotFacelets } from "../../core/cube/geometry";
import { type State, sizeOf } from "../../core/cube/state";
import type { Card, Diagram } from "../../core/teaching/card";
import { relettered } from "../../core/teaching/relevance";
import { cardText } from "../../shared/i18n/tutor";
import type { Scheme } from "../../shared/schemes";
import { useApp } from "../../ui/context";
import { ARROW_COLOUR, ARROW_EDGE_COLOUR } from "../../view/arrows/arrows";
import { cubePicture } from "../../view/cube-picture";
import { emphasise } from "../../view/emphasis";
import { layoutOf } from "../../view/picture-layouts";
import { BODY_COLOUR, HIGHLIGHT_COLOUR, type Point, type Projection } from "../../view/scene";

/** The view from the top has room for the layers below, and for the word "front". */
const TOP_VIEW_BOX = "-84 -80 168 178";
const SIDES: readonly Face[] = ["F", "L", "B", "R"];
/** An arrow stops short of a sticker's middle, so that its colour stays in sight. */
const ARROW_GAP = 5;
/** How far below the cube a sticker of its bottom is drawn. */
const DROP = 26;

function Arrow({ from, to }: { from: Point; to: Point }): JSX.Element {
  const end = Math.hypot(to.x - from.x, to.y - from.y) - ARROW_GAP;
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const neck = end - 11;
  return (
    <path
      d={`M${ARROW_GAP + 4} -2.2H${neck}V-7L${end} 0L${neck} 7V2.2H${ARROW_GAP + 4}z`}
      transform={`translate(${from.x} ${from.y}) rotate(${angle})`}
      fill={ARROW_COLOUR}
      stroke={ARROW_EDGE_COLOUR}
      stroke-width={2.5}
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

function cornersOf({ size, solid }: Projection, index: number): Point[] {
  const [x, y, z] = faceletsOf(size)[index].cubie;
  const reach = 0.46;
  return [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ].flatMap(([right, front]) => solid?.place([x + right * reach, y - 0.5, z + front * reach]) ?? []);
}

/** A sticker on the bottom, let down on threads until it can be seen. */
function Underside({ corners, fill }: { corners: readonly Point[]; fill: string }): JSX.Element {
  const outline = `M${corners.map(({ x, y }) => `${x} ${y + DROP}`).join("L")}z`;
  return (
    <g>
      <path class="threads" d={corners.map(({ x, y }) => `M${x} ${y}v${DROP}`).join("")} />
      <path d={outline} fill={HIGHLIGHT_COLOUR} stroke={HIGHLIGHT_COLOUR} stroke-width={6} />
      <path d={outline} fill={fill} stroke={BODY_COLOUR} stroke-width={2} />
    </g>
  );
}

/** Writes on the front face, low down at its left (-1) or its right (1), where no card has a piece. */
function onFront({ size, project }: Projection, side: number): string {
  const at = (x: number): Point => project({ face: "F", point: [x * size, -0.37 * size, size / 2] });
  const { x, y } = at(side / 3);
  const slope = (at(0.5).y - at(0).y) / (at(0.5).x - at(0).x);
  return `matrix(0.8 ${0.8 * slope} 0 1 ${x} ${y})`;
}

interface DiagramProps {
  readonly diagram: Diagram;
  readonly scheme: Scheme;
  readonly firstColour: Face;
  /** The cube in hand, whose side colours the picture then takes. */
  readonly like?: State;
}

/** A card's picture. The words beside it say the same, so it is hidden from screen readers. */
export function DiagramPicture({ diagram, scheme, firstColour, like }: DiagramProps): JSX.Element {
  const { t } = useApp();
  const { view, marked = [], ticked = [], arrows = [] } = diagram;
  const state = relettered(diagram.state, firstColour, like);
  const size = sizeOf(state);
  const { viewBox, height, shapes } = useMemo(
    () => cubePicture({ state, scheme, view, emphasis: emphasise(state, { piece: marked }) }),
    [state, diagram, scheme],
  );
  const { projection } = layoutOf(view, size);
  const pointOf = (index: number): Point => {
    const { face, cubie } = faceletsOf(size)[index];
    return projection.project({ face, point: along(cubie, normalOf(face), 0.5) });
  };
  const underneath = view.startsWith("above")
    ? marked.filter((index) => faceletsOf(size)[index].face === "D")
    : [];
  const box = viewBox.replace(/\S+$/, String(height + (underneath.length > 0 ? DROP : 0)));
  return (
    <svg
      class="diagram"
      viewBox={view === "top" ? TOP_VIEW_BOX : box}
      stroke-linejoin="round"
      aria-hidden="true"
    >
      {underneath.map((index) => (
        <Underside
          key={index}
          corners={cornersOf(projection, index)}
          fill={scheme.hexes[state[index] as Face]}
        />
      ))}
      {shapes.map((shape, index) => (
        <path key={index} {...shape} />
      ))}
      {view === "top" && <LayersBelow state={state} scheme={scheme} />}
      {view === "top" && <text y={94}>{t(cardText.front)}</text>}
      {view.startsWith("above") && arrows.length > 0 && (
        <text class="on-cube" transform={onFront(projection, view === "above" ? -1 : 1)}>
          {t(cardText.front)}
        </text>
      )}
      {ticked.map((index) => (
        <Tick key={index} at={pointOf(index)} />
      ))}
      {arrows.map(([from, to]) => (
        <Arrow key={`${from} ${to}`} from={pointOf(from)} to={pointOf(to)} />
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
