import { EDGES } from "../../cube/cubies";
import { FACES, type Face } from "../../cube/face";
import { slotFacelets } from "../../cube/geometry";
import { faceMove, type Move } from "../../cube/move";
import { centreOf, type State, sourcesOf } from "../../cube/state";

/** An edge's two stickers are neighbours in this list. */
const STICKERS = EDGES.flatMap((faces) => slotFacelets(3, faces));
const STICKER_FACES = EDGES.flat();
const PLACES = STICKERS.length;
const MOVES = FACES.flatMap((face) => ([1, 3, 2] as const).map((turns) => faceMove(face, turns)));

/** A cross is where its four stickers are, as the digits of one number. */
const encode = (places: readonly number[]): number =>
  places.reduce((code, place) => code * PLACES + place, 0);

/** What a move does to two of those digits. */
function pairTable(move: Move): Uint16Array {
  const sources = sourcesOf(3, move);
  const goesTo = STICKERS.map((sticker) => STICKERS.indexOf(sources.indexOf(sticker)));
  return Uint16Array.from({ length: PLACES ** 2 }, (_, pair) =>
    encode([goesTo[Math.floor(pair / PLACES)], goesTo[pair % PLACES]]),
  );
}

/** The fewest face turns that make a 3×3's cross, however it is held: at most 8, by a breadth-first search. */
export function shortestCross(state: State, colour: Face): Move[] {
  const places = [...STICKERS.keys()];
  const stickers = places.filter((place) => state[STICKERS[place]] === colour);
  const homeOf = (sticker: number): number =>
    places.findIndex(
      (place) =>
        centreOf(state, STICKER_FACES[place]) === colour &&
        centreOf(state, STICKER_FACES[place ^ 1]) === state[STICKERS[sticker ^ 1]],
    );
  const start = encode(stickers);
  const goal = encode(stickers.map(homeOf));

  const tables = MOVES.map(pairTable);
  const pairs = PLACES ** 2;
  const cameFrom = new Int32Array(pairs ** 2).fill(-1);
  const cameBy = new Uint8Array(pairs ** 2);
  const queue = [start];
  cameFrom[start] = start;
  for (let next = 0; cameFrom[goal] < 0; next++) {
    const cross = queue[next];
    tables.forEach((table, move) => {
      const turned = table[Math.floor(cross / pairs)] * pairs + table[cross % pairs];
      if (cameFrom[turned] >= 0) return;
      cameFrom[turned] = cross;
      cameBy[turned] = move;
      queue.push(turned);
    });
  }
  const moves: Move[] = [];
  for (let cross = goal; cross !== start; cross = cameFrom[cross]) moves.unshift(MOVES[cameBy[cross]]);
  return moves;
}
