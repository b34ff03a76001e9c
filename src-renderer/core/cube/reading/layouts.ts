import { UNPAINTED } from "../diagnosis/scheme";
import { FACES, type Face, mapFaces } from "../face";
import type { Row, Word } from "./sticker-rows";

/** The order in which a text lists the stickers; `net` is the unfolded cube, row by row. */
export type Order = "URFDLB" | "ULFRBD" | "net";

/** One way to take a text's stickers. */
export interface Layout {
  readonly order: Order;
  /** In our order, "?" filling the gaps. */
  readonly stickers: readonly string[];
  /** The faces that had to be filled up or cut. */
  readonly uneven: readonly Face[];
}

/** A stretch of the text's stickers, and the faces that share it equally from left to right. */
interface Band {
  readonly faces: string;
  readonly symbols: Word;
}

function fit(symbols: Word, length: number): string[] {
  return Array.from({ length }, (_, index) => symbols[index] ?? UNPAINTED);
}

function chunks(symbols: Word, lengths: readonly number[]): Word[] {
  let end = 0;
  return lengths.map((length) => {
    end += length;
    return symbols.slice(end - length, end);
  });
}

/** `width` is how many stickers each face takes from a band. */
function assemble(order: Order, bands: readonly Band[], width: number): Layout {
  const byFace = mapFaces((): string[] => []);
  for (const { faces, symbols } of bands) {
    const fitted = fit(symbols, faces.length * width);
    [...faces].forEach((face, index) => {
      byFace[face as Face].push(...fitted.slice(index * width, (index + 1) * width));
    });
  }
  const uneven = bands.filter(({ faces, symbols }) => symbols.length !== faces.length * width);
  return {
    order,
    stickers: FACES.flatMap((face) => byFace[face]),
    uneven: FACES.filter((face) => uneven.some(({ faces }) => faces.includes(face))),
  };
}

function faceByFace(order: "URFDLB" | "ULFRBD", faces: readonly Word[], size: number): Layout {
  return assemble(
    order,
    faces.map((symbols, index) => ({ faces: order[index], symbols })),
    size * size,
  );
}

/** The faces in each row of a net whose middle band is `belt`. */
function netRows(belt: string, size: number): string[] {
  return ["U", belt, "D"].flatMap((faces) => Array<string>(size).fill(faces));
}

function net(belt: string, lines: readonly Word[], size: number): Layout {
  return assemble(
    "net",
    netRows(belt, size).map((faces, row) => ({ faces, symbols: lines[row] })),
    size,
  );
}

function hasShape(pieces: readonly Word[], lengths: readonly number[], slack: number): boolean {
  return (
    pieces.length === lengths.length &&
    pieces.every((piece, index) => Math.abs(piece.length - lengths[index]) <= slack)
  );
}

/** The ways to take these rows as a cube of this size, ours first. A layout that shows the order leaves no choice. */
export function layoutsOf(rows: readonly Row[], size: number): Layout[] {
  const lines = rows.map(({ words }) => words.flat());
  const symbols = lines.flat();
  const isWhole = symbols.length === FACES.length * size * size;
  if (rows.length > 0 && rows.every(({ face }) => face)) {
    const under = (face: Face): Word => lines.filter((_, index) => rows[index].face === face).flat();
    return [faceByFace("URFDLB", FACES.map(under), size)];
  }
  // Where the stickers add up, uneven lines are only line breaks in odd places.
  const slack = isWhole ? 0 : size - 1;
  const netWidths = netRows("LFRB", size).map((faces) => faces.length * size);
  // Some draw the top above the first face of the belt, which is then the front.
  if (hasShape(lines, netWidths, slack)) return ["LFRB", "FRBL"].map((belt) => net(belt, lines, size));

  const orders = ["URFDLB", "ULFRBD"] as const;
  const areas = FACES.map(() => size * size);
  const groupings = isWhole ? [] : [lines, rows.flatMap(({ words }) => words)];
  const faces = groupings.find((pieces) => hasShape(pieces, areas, slack));
  if (faces) return orders.map((order) => faceByFace(order, faces, size));

  const faceRows = groupings.find((pieces) => hasShape(pieces, Array(FACES.length * size).fill(size), slack));
  const stream = faceRows ? faceRows.flatMap((row) => fit(row, size)) : symbols;
  const layouts = [
    ...orders.map((order) => faceByFace(order, chunks(stream, areas), size)),
    net("LFRB", chunks(stream, netWidths), size),
  ];
  // In one unbroken run, nothing shows where the gap is.
  return layouts.map((layout) => ({ ...layout, uneven: [] }));
}
