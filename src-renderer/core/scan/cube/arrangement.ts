import { distinctSchemes } from "../../cube/diagnosis/scheme";
import { FACES, type Face } from "../../cube/face";
import { turnCells } from "../cells";
import { range } from "../numbers";
import type { Colouring } from "./colours";
import type { Stocks } from "./pieces";

/** Where the pictures go on the cube, and which colours lie opposite and beside which. */
export interface Arrangement {
  /** For each face, the number of its colour. */
  readonly scheme: readonly number[];
  /** For each facelet, the sticker seen there: its picture's number times the face's area, plus its cell. */
  readonly sources: readonly number[];
  /** No reading of it costs less: each slot has been given its best piece, used elsewhere or not. */
  readonly leastCost: number;
}

/** For each picture that was taken from a corner, the next one clockwise round it. */
export type Links = readonly (number | undefined)[];

/** A picture, turned one way. */
interface View {
  readonly picture: number;
  readonly stickers: readonly number[];
}

interface Attempt {
  readonly scheme: readonly number[];
  /** By face; those not yet reached are missing. */
  readonly views: readonly View[];
  readonly cost: number;
}

/** Each face touches as many of those before it as it can, so that wrong guesses show early. */
const ORDER = [..."UFRDBL"].map((face) => FACES.indexOf(face as Face));
/** An attempt that costs this much more than the best is given up. */
const HOPELESS = 30;

/** The turns of each picture that make a difference: a face of one colour has only one. */
function viewsOf(groups: readonly number[], links: Links): View[] {
  const area = groups.length / 6;
  return range(6).flatMap((picture) => {
    const upright = range(area).map((cell) => picture * area + cell);
    const turned = range(4).map((turns) => turnCells(upright, turns));
    const looks = turned.map((stickers) => stickers.map((sticker) => groups[sticker]).join(""));
    return turned
      .filter((_, turns) => links[picture] !== undefined || looks.indexOf(looks[turns]) === turns)
      .map((stickers) => ({ picture, stickers }));
  });
}

/** A view on a face, and with it the views that its corner fixes on two more faces. */
function placings(
  face: number,
  view: View,
  all: readonly View[],
  links: Links,
  { bound }: Stocks,
): [number, View][] {
  const area = view.stickers.length;
  const firstCellOf = ({ picture, stickers }: View): number => stickers.indexOf(picture * area);
  const next = links[view.picture];
  const facelet = face * area + firstCellOf(view);
  const corner = bound[0].slots.find((facelets) => facelets.includes(facelet));
  if (next === undefined || !corner) return [[face, view]];
  return [view.picture, next, links[next]].map((picture, step) => {
    const at = corner[(corner.indexOf(facelet) + step) % 3];
    const fitting = all.filter((other) => other.picture === picture && firstCellOf(other) === at % area);
    return [Math.floor(at / area), fitting[0]];
  });
}

/** For each face, the slots that placing it completes, with the colours that each may hold. */
function slotsByLastFace({ bound, wings, fixedCentres }: Stocks, area: number) {
  const slots = [
    ...fixedCentres.map((facelet, face) => ({ facelets: [facelet], options: [[face]] })),
    ...[...bound, ...wings].flatMap((stock) =>
      stock.slots.map((facelets) => ({ facelets, options: stock.pieces.flat() })),
    ),
  ].map(({ facelets, options }) => ({
    faces: facelets.map((facelet) => Math.floor(facelet / area)),
    cells: facelets.map((facelet) => facelet % area),
    options,
  }));
  const lastOf = (faces: readonly number[]): number | undefined =>
    ORDER.findLast((face) => faces.includes(face));
  return range(6).map((face) => slots.filter(({ faces }) => lastOf(faces) === face));
}

/** The ways to put six pictures together that leave the fewest impossible pieces, best first: a beam search. */
export function arrangementsOf(
  { groups, costs, hasUnseen }: Colouring,
  stocks: Stocks,
  links: Links,
): Arrangement[] {
  const area = groups.length / 6;
  // A face that was not seen is the last picture, and is the same any way round.
  const allViews = viewsOf(groups, links).filter(
    ({ picture, stickers }) => !hasUnseen || picture < 5 || stickers[0] === 5 * area,
  );
  const slotsOf = slotsByLastFace(stocks, area);
  // A 2×2 has no edges, so its wrong guesses show late, and later still with a face missing.
  const width = area > 4 ? 1500 : hasUnseen ? 30_000 : 6000;

  const costWith = ({ scheme, views, cost }: Attempt, face: number, view: View, limit: number): number => {
    let total = cost;
    for (const { faces, cells, options } of slotsOf[face]) {
      const rows = faces.map((on, side) => costs[(on === face ? view : views[on]).stickers[cells[side]]]);
      let least = Number.POSITIVE_INFINITY;
      for (const colours of options) {
        let piece = 0;
        for (let side = 0; side < rows.length; side++) piece += rows[side][scheme[colours[side]]];
        if (piece < least) least = piece;
      }
      total += least;
      if (total > limit) break;
    }
    return total;
  };

  let attempts: Attempt[] = distinctSchemes().map((letters) => ({
    scheme: [...letters].map((letter) => FACES.indexOf(letter as Face)),
    views: [],
    cost: 0,
  }));
  for (const face of ORDER) {
    // Without fixed centres nothing says which face is up, so any picture may be. An unseen one would fit everywhere else.
    const top = allViews[hasUnseen ? allViews.length - 1 : 0];
    const choices = face === ORDER[0] && stocks.fixedCentres.length === 0 ? [top] : allViews;
    const ways = choices.map((view) => placings(face, view, allViews, links, stocks));
    let next: Attempt[] = [];
    let limit = Number.POSITIVE_INFINITY;
    const prune = (): void => {
      next = next
        .filter(({ cost }) => cost <= limit)
        .sort((a, b) => a.cost - b.cost)
        .slice(0, width);
      if (next.length === width) limit = next[width - 1].cost;
    };
    for (const attempt of attempts) {
      const fixed = attempt.views[face];
      const isFree = ([on, view]: [number, View]): boolean =>
        !attempt.views[on] && !attempt.views.some(({ picture }) => picture === view.picture);
      for (const way of fixed ? [[[face, fixed] as [number, View]]] : ways) {
        if (!fixed && !way.every(isFree)) continue;
        const [[, view]] = way;
        const cost = costWith(attempt, face, view, limit);
        if (cost >= limit) continue;
        limit = Math.min(limit, cost + HOPELESS);
        const views = attempt.views.slice();
        for (const [on, placed] of way) views[on] = placed;
        next.push({ scheme: attempt.scheme, views, cost });
      }
      if (next.length > 2 * width) prune();
    }
    prune();
    attempts = next;
  }
  return attempts.map(({ scheme, views, cost }) => ({
    scheme,
    sources: views.flatMap(({ stickers }) => stickers),
    leastCost: cost,
  }));
}
