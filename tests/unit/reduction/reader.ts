// A learner who has only the English words of the 4×4's and the 5×5's cards. It shares no code with the teacher,
// and wherever the words leave a choice, it chooses at random.
import { edgeFacelets, slotFacelets } from "../../../src-renderer/core/cube/geometry";
import { algorithm } from "../../../src-renderer/core/cube/notation";
import { applyMoves } from "../../../src-renderer/core/cube/state";

const FACES = [..."URFDLB"];
const HOLDS = ["", "x", "x2", "x'", "z", "z'"].flatMap((tip) =>
  ["", "y", "y2", "y'"].map((y) => `${tip} ${y}`),
);
const EDGES = "UF UR UB UL FR BR BL FL DF DR DB DL".split(" ");
const turnsOf = (face) => ["", face, `${face}2`, `${face}'`];
const range = (length) => Array.from({ length }, (_, index) => index);
const sorted = (letters) => [...letters].sort().join("");

/** A cube in a learner's hands. */
export class Hands {
  cardsRead = 0;

  /** `cardOf` gives a card's words and algorithm, or a step's rule. */
  constructor(cube: string, cardOf, random) {
    this.cube = cube;
    this.cardOf = cardOf;
    this.random = random;
    this.size = Math.sqrt(cube.length / 6);
    this.width = this.size - 2;
  }

  /** Every phrase that the reader goes by must stand on that card. */
  read(card, ...phrases) {
    if (++this.cardsRead > 1000) throw new Error(`The cards go round in circles on ${this.cube}`);
    const missing = phrases.find((phrase) => !this.cardOf(card).words.includes(phrase));
    if (missing) throw new Error(`${card} does not say “${missing}”`);
    return this.cardOf(card).algorithm;
  }

  shuffled(list) {
    return list
      .map((each) => [this.random(), each])
      .sort((a, b) => a[0] - b[0])
      .map(([, each]) => each);
  }

  any(list) {
    if (list.length === 0) throw new Error(`No card fits ${this.cube}`);
    return this.shuffled(list)[0];
  }

  turn(moves) {
    this.cube = applyMoves(this.cube, algorithm(moves.trim().replace(/ +/g, " "), this.size));
  }

  /** Makes any choice from each list that leads to a sight. Says what was seen, if anything. */
  arrange(sees, ...lists) {
    if (lists.length === 0) return sees();
    const start = this.cube;
    for (const moves of this.shuffled(lists[0])) {
      this.turn(moves);
      const seen = this.arrange(sees, ...lists.slice(1));
      if (seen) return seen;
      this.cube = start;
    }
    return undefined;
  }

  must(sees, ...lists) {
    return this.any([this.arrange(sees, ...lists)].filter(Boolean));
  }

  until(move, sees) {
    for (let count = 0; !sees(); count++) {
      if (count === 4) throw new Error(`Turning ${move} never gives ${sees}`);
      this.turn(move);
    }
  }

  /** A centre's rows: the top's from the back, the front's from the top, the underside's from the front. */
  rows(face) {
    const first = (FACES.indexOf(face) * this.size + 1) * this.size + 1;
    return range(this.width).map((row) => [...this.cube.slice(first + row * this.size).slice(0, this.width)]);
  }

  columns(face) {
    return range(this.width).map((column) => this.rows(face).map((row) => row[column]));
  }

  /** An edge's pieces, each with the colour on the first face first. Upright edges are read from the top. */
  edge(place) {
    const pieces = range(this.width).map((index) => edgeFacelets(this.size, [...place], index + 1));
    if (!/[UD]/.test(place)) pieces.sort((a, b) => a[0] - b[0]);
    return pieces.map(([one, other]) => this.cube[one] + this.cube[other]);
  }

  corner(place) {
    return slotFacelets(this.size, [...place]).map((at) => this.cube[at]);
  }
}

const count = (line, colour) => line.filter((each) => each === colour).length;
const isWhole = (hands, face, colour) =>
  hands
    .rows(face)
    .flat()
    .every((each) => each === colour);
const faceOf = (hands, colour) => FACES.find((face) => isWhole(hands, face, colour));
const OPPOSITE = { U: "D", D: "U", R: "L", L: "R", F: "B", B: "F" };

const TO_TOP = { U: "", F: "x", D: "x2", B: "x'", L: "z", R: "z'" };

function buildCentreOfFour(hands, colour, face) {
  hands.read("centres", "until it has no gap");
  hands.turn(TO_TOP[face]);
  while (!isWhole(hands, "U", colour)) {
    const from = (source, sees) => hands.arrange(sees, turnsOf("y"), turnsOf("U"), turnsOf(source)) && source;
    const bringing = (sees) => hands.shuffled(["F", "D"]).find((source) => from(source, () => sees(source)));
    const two = () =>
      bringing(
        (source) =>
          count(hands.columns("U")[0], colour) === 0 && count(hands.columns(source)[1], colour) === 2,
      );
    const one = () =>
      bringing((source) => hands.rows("U")[0][0] !== colour && hands.rows(source)[1][1] === colour);
    const pair = hands.random() < 0.5 && two();
    const source = pair || hands.any([one()].filter(Boolean));
    const moves = pair
      ? hands.read("bar-in", "gaps on top, on the left", "in front, on the right", "Rw2 both times")
      : hands.read(
          "centre-single",
          "gap is back left",
          "piece is bottom right",
          "to the back right",
          "Rw2 both times",
        );
    hands.turn(source === "F" ? moves : moves.replace(/Rw'?/g, "Rw2"));
  }
}

function buildCentresOfFour(hands) {
  hands.read("centres", "White first, then yellow opposite, then the sides, each next to the one before");
  buildCentreOfFour(hands, "U", hands.any(FACES));
  buildCentreOfFour(hands, "D", OPPOSITE[faceOf(hands, "U")]);
  hands.must(() => isWhole(hands, "U", "U"), HOLDS);
  hands.read("centre-order", "first side takes any colour", "left and right colours", "white centre up");
  const built = [hands.any([..."RFLB"])];
  buildCentreOfFour(hands, built[0], "F");
  while (built.length < 4) {
    const last = built.at(-1);
    const { colour, side } = hands.must(() => {
      const [up, left, right] = hands.corner("UFR");
      const next = left === last ? { colour: right, side: "R" } : { colour: left, side: "L" };
      return up === "U" && [left, right].includes(last) && !built.includes(next.colour) && next;
    }, HOLDS);
    hands.must(() => isWhole(hands, "U", "U") && isWhole(hands, "F", last), HOLDS);
    buildCentreOfFour(hands, colour, side);
    built.push(colour);
  }
}

/** For the left, the middle and the right column of a 5×5. */
function layerOf(hands, column, source) {
  hands.read(
    "centre-raise",
    "Rw, Lw', or an inner layer such as 3R",
    "from underneath with a half turn",
    "turn it back",
  );
  const half = ["Lw2", "3R2", "Rw2"][column];
  return source === "D"
    ? [half, half]
    : [
        ["Lw'", "Lw"],
        ["3R", "3R'"],
        ["Rw", "Rw'"],
      ][column];
}

/** The column that a cell of the top is in after each turn of the top. */
const COLUMN_AFTER = { U: (row) => 2 - row, "U'": (row) => row, U2: (_, column) => 2 - column };
const CELLS = range(9).map((cell) => [(cell / 3) | 0, cell % 3]);

/** One centre of a 5×5. Faces go by the colour of their fixed centre. */
class CentreOfFive {
  constructor(hands, colour, finished) {
    Object.assign(this, { hands, colour, finished });
  }

  nameOf(face) {
    return this.hands.rows(face)[1][1];
  }

  placeOf(name) {
    return FACES.find((face) => this.nameOf(face) === name);
  }

  isBar(line) {
    return count(line, this.colour) === 3;
  }

  barsIn(lines) {
    return this.isBar(lines[1]) ? lines.filter((line) => this.isBar(line)).length : 0;
  }

  get bars() {
    const face = this.placeOf(this.colour);
    return Math.max(this.barsIn(this.hands.rows(face)), this.barsIn(this.hands.columns(face)));
  }

  /** The rows that could become the next bar, on a face as it lies. */
  rowsOn(face) {
    const name = this.nameOf(face);
    if (this.bars === 0) return name === this.colour ? [1] : [];
    return name === this.colour || this.finished.includes(name) ? [] : [0, 2];
  }

  fullestOn(face) {
    const lines = [this.hands.rows(face), this.hands.columns(face)];
    return Math.max(
      0,
      ...this.rowsOn(face).flatMap((at) => lines.map((each) => count(each[at], this.colour))),
    );
  }

  /** No finished bar is on this face, or they stand upright and this column is none of them. */
  isLoose(face, column) {
    if (this.nameOf(face) !== this.colour || this.bars === 0) return true;
    const columns = this.hands.columns(face);
    return this.barsIn(columns) === this.bars && !this.isBar(columns[column]);
  }

  cutsNothing(column) {
    return [..."UFDB"].every(
      (face) =>
        !this.finished.includes(this.nameOf(face)) && this.isLoose(face, face === "B" ? 2 - column : column),
    );
  }

  /** Any hold with a fitting face on top, and any turns of it and of the front or the underside. */
  arrange(isTop, sees) {
    const { hands } = this;
    const withSource = (source) => hands.arrange(() => sees(source), turnsOf("U"), turnsOf(source));
    const sources = () =>
      hands.shuffled(["F", "D"]).filter((face) => !this.finished.includes(this.nameOf(face)));
    return hands.arrange(
      () => isTop(this.nameOf("U")) && sources().reduce((seen, face) => seen || withSource(face), undefined),
      HOLDS,
    );
  }

  add(bench, length) {
    const { hands, colour } = this;
    const found = this.arrange(
      (name) => name === bench,
      (source) => {
        const top = hands.rows("U");
        const cell = hands
          .shuffled(CELLS)
          .find(
            ([row, column]) =>
              this.rowsOn("U").includes(row) &&
              count(top[row], colour) === length &&
              top[row][column] !== colour &&
              hands.rows(source)[row][column] === colour &&
              this.isLoose(source, column),
          );
        return cell && { source, cell };
      },
    );
    if (!found) return false;
    const [row, column] = found.cell;
    const [raise, lower] = layerOf(hands, column, found.source);
    if (hands.random() < 0.5 && this.cutsNothing(column)) {
      hands.read("bar-slide", "cuts no finished centre or bar, all the way round, just raise it");
      hands.turn(raise);
      return true;
    }
    hands.read(
      "bar-lift",
      "running left to right",
      "Finished bars there must stand upright",
      "until the row is out of that layer",
    );
    const twist = hands.any(["U", "U'"].filter((each) => COLUMN_AFTER[each](row) !== column));
    hands.turn(`${raise} ${twist} ${lower}`);
    return true;
  }

  free(bench, length) {
    const { hands, colour } = this;
    hands.read(
      "bar-fetch",
      "that row or those bars upright",
      "an unfinished face with neither",
      "Now add it to the row",
    );
    const face = this.placeOf(bench);
    const kindOf = (row, column) => (row + column) % 2;
    const wanted = [hands.rows(face), hands.columns(face)].flatMap((lines) =>
      CELLS.filter(
        ([at, cell]) =>
          this.rowsOn(face).includes(at) && count(lines[at], colour) === length && lines[at][cell] !== colour,
      ).map((cell) => kindOf(...cell)),
    );
    const kind = hands.any(wanted);
    const keepsRow = (source, column) =>
      this.rowsOn(source).some((at) => {
        const line = hands.columns(source)[at];
        const lacksIt = line.some((each, row) => each !== colour && kindOf(row, at) === kind);
        return at !== column && count(line, colour) === length && lacksIt;
      });
    const found = this.arrange(
      (name) => ![bench, colour, ...this.finished].includes(name),
      (source) => {
        const cell = hands
          .shuffled(CELLS)
          .find(
            ([row, column]) =>
              hands.rows(source)[row][column] === colour &&
              kindOf(row, column) === kind &&
              !(row === 1 && column === 1) &&
              (this.nameOf(source) === bench ? keepsRow(source, column) : this.isLoose(source, column)),
          );
        return cell && { source, cell };
      },
    );
    const { source, cell } = hands.any([found].filter(Boolean));
    const [raise, lower] = layerOf(hands, cell[1], source);
    const twist = hands.any(
      Object.keys(COLUMN_AFTER).filter((each) => COLUMN_AFTER[each](...cell) !== cell[1]),
    );
    hands.turn(`${raise} ${twist} ${lower}`);
    if (!this.add(bench, length)) throw new Error(`A freed piece cannot be added on ${hands.cube}`);
  }

  putIn() {
    const { hands, colour, bars } = this;
    hands.read(
      "bar-in",
      "its bars upright and a space on the left",
      "Raise, U2, lower",
      "a space on the right",
    );
    const withSpace = (column, isSafe) =>
      this.arrange(
        (name) => name === colour,
        (source) => this.isLoose("U", column) && this.isBar(hands.columns(source)[2]) && isSafe() && source,
      );
    const sliding = hands.random() < 0.5 && withSpace(2, () => this.cutsNothing(2));
    const [raise, lower] = layerOf(
      hands,
      2,
      sliding || hands.any([withSpace(0, () => true)].filter(Boolean)),
    );
    hands.turn(sliding ? raise : `${raise} U2 ${lower}`);
    if (this.bars <= bars) throw new Error(`No bar went in on ${hands.cube}`);
  }

  build() {
    const { hands } = this;
    while (this.bars < 3) {
      hands.read(
        "centres",
        "First fill a row through the fixed centre",
        "fullest outer row on another unfinished face",
      );
      const length = Math.max(...FACES.map((face) => this.fullestOn(face)));
      const bench = this.nameOf(hands.any(FACES.filter((face) => this.fullestOn(face) === length)));
      if (length === 3) this.putIn();
      else if (!this.add(bench, length)) this.free(bench, length);
    }
  }
}

function buildLastTwoOfFive(hands, names) {
  const nameOf = (face) => hands.rows(face)[1][1];
  for (;;) {
    hands.must(() => sorted([nameOf("U"), nameOf("F")]) === sorted(names), HOLDS);
    const colour = nameOf("U");
    if (isWhole(hands, "U", colour)) return;
    const turning = (sees) => hands.arrange(sees, turnsOf("U"), turnsOf("F"));
    if (turning(() => count(hands.columns("F")[2], colour) > count(hands.columns("U")[0], colour))) {
      hands.turn(
        hands.read("centre-exchange", "right column has more of the top's colour than the top's left column"),
      );
      continue;
    }
    hands.read(
      "centre-commutator",
      "would fill a gap",
      "the one that U takes it to",
      "swap U and U' throughout",
    );
    const [row, column] = turning(() =>
      hands
        .shuffled(CELLS)
        .find(([r, c]) => hands.rows("F")[r][c] === colour && hands.rows("U")[r][c] !== colour),
    );
    const [over, back] = COLUMN_AFTER.U(row) === column ? ["U'", "U"] : ["U", "U'"];
    const [first, second] = [column, COLUMN_AFTER[over](row)].map((each) => layerOf(hands, each, "F"));
    const own = { Rw: first[0], "Rw'": first[1], "Lw'": second[0], Lw: second[1], U: over, "U'": back };
    hands.turn(hands.read("centre-commutator").replace(/\S+/g, (move) => own[move]));
  }
}

function buildCentresOfFive(hands) {
  hands.read("centres", "White first, then yellow opposite, then the sides, each next to the one before");
  const third = hands.any([..."RFLB"]);
  const fourth = hands.any([..."RFLB"].filter((side) => side !== third && side !== OPPOSITE[third]));
  const order = ["U", "D", third, fourth];
  for (const [index, colour] of order.entries())
    new CentreOfFive(hands, colour, order.slice(0, index)).build();
  buildLastTwoOfFive(hands, [OPPOSITE[third], OPPOSITE[fourth]]);
}

function pairEdges(hands) {
  const isFour = hands.size === 4;
  const isFinished = (place) => new Set(hands.edge(place)).size === 1;
  const unfinished = () => EDGES.filter((place) => !isFinished(place));
  const fullness = (place) => count(hands.edge(place), hands.edge(place)[1]);
  const has = (place, colours) => hands.edge(place).some((piece) => sorted(piece) === colours);
  const contents = (place) => hands.edge(place).map(sorted).sort().join();
  /** The eye follows one edge, though another may look just like it. */
  const follower = (start) => {
    let marked = Array.from(hands.cube, (_, at) =>
      edgeFacelets(hands.size, [...start], 1).includes(at) ? "U" : "D",
    ).join("");
    const place = () =>
      EDGES.find((each) =>
        range(hands.width).some((at) => marked[edgeFacelets(hands.size, [...each], at + 1)[0]] === "U"),
      );
    const turn = (move) => {
      hands.turn(move);
      marked = applyMoves(marked, algorithm(move, hands.size));
    };
    const bring = (layer, face) => {
      while (place().includes(layer) && !place().includes(face)) turn(layer);
    };
    return { place, turn, bring };
  };
  const fetch = (from) => {
    hands.read(
      "edge-fetch",
      "turn that layer until it is on the left",
      "Back right: B2",
      "turn L until it is front left",
      "High? Flip the left edge",
    );
    const edge = follower(from);
    for (const layer of "UD") edge.bring(layer, "L");
    if (edge.place() === "BR") edge.turn("B2");
    edge.bring("L", "F");
  };
  const flipLeft = () => hands.turn(hands.read("edge-flip-left"));

  function join() {
    const [high, middle] = hands.edge("FR");
    hands.read("edges", isFour ? "the twin of its high piece" : "a piece with the colours of its middle");
    const colours = sorted(isFour ? high : middle);
    fetch(hands.any(EDGES.filter((place) => place !== "FR" && has(place, colours))));
    if (sorted(hands.edge("FL").at(-1)) !== colours) flipLeft();
    if (!isFour && hands.edge("FL").at(-1)[0] === middle[0])
      hands.turn(hands.read("edge-flip-right", "same front colour as the right edge's middle"));
    hands.read(
      "edge-spare",
      "any third unfinished edge",
      "D until it is at the back",
      "B until it is on top",
      "U until it is in front",
    );
    const spare = follower(hands.any(unfinished().filter((place) => place !== "FL" && place !== "FR")));
    spare.bring("D", "B");
    spare.bring("B", "U");
    spare.bring("U", "F");
    hands.turn(hands.read("edge-pair"));
  }

  function lastTwo() {
    if (isFour) hands.read("edge-last-two", "Unless twins are level with each other, flip the left edge");
    else {
      hands.read(
        "edge-last-two",
        "hold that piece front right and high",
        "unless its middle shows the same front colour",
      );
      const fuller = hands.edge("FR")[1];
      hands.must(
        () =>
          sorted(hands.edge("FR")[0]) === sorted(fuller) && sorted(hands.edge("FR")[1]) !== sorted(fuller),
        HOLDS,
      );
    }
    fetch(unfinished().find((place) => place !== "FR"));
    const [left, right] = [hands.edge("FL"), hands.edge("FR")];
    if (isFour ? sorted(left[0]) !== sorted(right[0]) : left[1][0] !== right[0][0]) flipLeft();
    hands.turn(hands.read("edge-last-two"));
  }

  while (unfinished().length > 0) {
    hands.read(
      "edges",
      isFour ? "any unpaired edge at the front right" : "fullest unfinished edge at the front right",
    );
    const most = Math.max(...unfinished().map(fullness));
    hands.must(() => !isFinished("FR") && (isFour || fullness("FR") === most), HOLDS);
    if (new Set(hands.edge("FR").map(sorted)).size === 1) {
      const own = contents("FR");
      hands.must(() => contents("UF") === own, HOLDS);
      hands.turn(
        hands.read(
          "edge-parity",
          "has its own pieces, but the outer two are the wrong way round",
          "top front",
        ),
      );
    } else if (unfinished().length > 2) join();
    else lastTwo();
  }
}

/** Builds the centres and pairs the edges. White is U, and yellow is D. */
export function reduceByWords(hands) {
  if (hands.size === 4) buildCentresOfFour(hands);
  else buildCentresOfFive(hands);
  pairEdges(hands);
}
