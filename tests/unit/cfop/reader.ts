// A learner who has only the four-look lessons' sentences. It reads stickers, and uses nothing of the solver.
import { slotFacelets } from "../../../src-renderer/core/cube/geometry";
import { algorithm } from "../../../src-renderer/core/cube/notation";
import { applyMoves, isSolved } from "../../../src-renderer/core/cube/state";

const SIDES = [..."FRBL"];
const EDGES = "UF UR UB UL FR RB BL LF DF DR DB DL".split(" ");
const CORNERS = "UFR URB UBL ULF DFR DRB DBL DLF".split(" ");

/** `cardOf` gives a card's words and its algorithm. Every move that is quoted here must stand on that card. */
export function solveByWords(start, cardOf) {
  let cube = start;
  /** The colour of the first face of a place: at("FUR") is the front sticker of the top front right corner. */
  const at = (place) => cube[slotFacelets(3, [...place])[0]];
  const colours = (place) => [...place].map((face) => at(face + place.replace(face, "")));
  const turn = (moves) => {
    cube = applyMoves(cube, algorithm(moves));
  };
  const until = (move, isThere) => {
    for (let count = 0; count < 4; count++) {
      if (isThere()) return count;
      turn(move);
    }
    return undefined;
  };
  const must = (move, isThere) => {
    const count = until(move, isThere);
    if (count === undefined) throw new Error(`No ${move} gives ${isThere} on ${cube}`);
    return count;
  };
  const quoted = (card, moves) => {
    if (!cardOf(card).words.includes(moves)) throw new Error(`${card} does not say ${moves}`);
    turn(moves);
  };
  const play = (card) => turn(cardOf(card).algorithm);
  const placeOf = (...letters) =>
    [...EDGES, ...CORNERS].find((place) => colours(place).toSorted().join() === letters.toSorted().join());
  const facing = (place, colour) => place[colours(place).indexOf(colour)];
  const isHome = (place) => colours(place).every((colour, index) => colour === at(place[index]));

  if (until("x", () => at("D") === "U") === undefined) must("z", () => at("D") === "U");
  const [white, yellow] = [at("D"), at("U")];

  for (const colour of SIDES.map(at)) {
    const edge = () => placeOf(white, colour);
    if (edge().includes("D") && !isHome(edge())) {
      must("y", () => edge() === "DF");
      quoted("cross.bottom", "F'");
    }
    if (edge().includes("U")) {
      must("y", () => at("F") === colour);
      must("U", () => edge() === "UF");
      if (at("UF") === white) turn("F2");
      else quoted("cross.side", "U' R' F R");
    } else if (!edge().includes("D")) {
      must("y", () => edge() === "FR");
      const [side, drop] = at("FR") === white ? ["R", "R'"] : ["F", "F"];
      const quarters = (SIDES.indexOf(side) - SIDES.map(at).indexOf(colour) + 4) % 4;
      for (let count = 0; count < quarters; count++) turn("D");
      quoted("cross.middle", drop);
      for (let count = 0; count < quarters; count++) turn("D'");
    }
  }

  for (const front of SIDES.map(at)) {
    must("y", () => at("F") === front);
    const right = at("R");
    const corner = () => placeOf(white, front, right);
    const edge = () => placeOf(front, right);
    const hiding = (card, hide, piece, place, back) => {
      quoted(card, hide);
      must("U", () => piece() === place);
      quoted(card, back);
    };
    for (let cards = 0; !(isHome(corner()) && isHome(edge())); cards++) {
      if (cards > 5) throw new Error(`The pair goes round in circles on ${cube}`);
      const [stuck, other] = corner().includes("U") ? [edge, corner] : [corner, edge];
      if (!stuck().includes("U")) {
        must("y", () => stuck().endsWith("FR"));
        quoted("pair.free", ["UFR", "UB"].includes(other()) ? "R U' R'" : "R U R'");
        continue;
      }
      must("y", () => at("F") === front);
      must("U", () => corner() === "UFR");
      const whiteFaces = facing("UFR", white);
      const side = edge()[1];
      const topsAlike = at("UFR") === at(edge());
      const isJoined = topsAlike && at(`${side}U`) === at(`${side}U${side === "R" ? "F" : "R"}`);
      if (side === "R" && whiteFaces === "F" && isJoined) play("F2L 1");
      else if (side === "F" && whiteFaces === "R" && isJoined) play("F2L 2");
      else if (side === "R") quoted("pair.touching", "U' R U2 R'");
      else if (side === "F") quoted("pair.touching", "U F' U2 F");
      else if (whiteFaces === "U") {
        must("U", () => at(`${edge()[1]}U`) === at(edge()[1]));
        if (edge() === "UR") hiding("pair.up", "R", corner, "URB", "R'");
        else hiding("pair.up", "F'", corner, "ULF", "F");
      } else if (topsAlike && whiteFaces === "F") hiding("pair.same", "U' R", edge, "UB", "R'");
      else if (topsAlike) hiding("pair.same", "U F'", edge, "UL", "F");
      else if (whiteFaces === "F" && side === "L") play("F2L 3");
      else if (whiteFaces === "R" && side === "B") play("F2L 4");
      else if (whiteFaces === "R") hiding("pair.different", "U' R", edge, "UL", "R'");
      else hiding("pair.different", "U F'", edge, "UB", "F");
    }
  }

  const isYellow = (...places) => places.every((place) => at(place) === yellow);
  /** Plays the first card whose hold some turn of the top gives. */
  const firstOf = (holds) => {
    const card = Object.keys(holds).find((each) => until("U", holds[each]) !== undefined);
    if (card !== "done") play(card);
  };
  firstOf({
    done: () => isYellow("UF", "UR", "UB", "UL"),
    "EO Line": () => isYellow("UL", "UR"),
    "EO L": () => isYellow("UB", "UL"),
    "EO Dot": () => true,
  });
  const up = CORNERS.filter((place) => place[0] === "U" && isYellow(place)).length;
  const isDiagonal = isYellow("UFR", "UBL") || isYellow("URB", "ULF");
  firstOf({
    done: () => up === 4,
    "OLL 27": () => up === 1 && isYellow("ULF", "FUR"),
    "OLL 26": () => up === 1 && isYellow("URB", "FUL"),
    "OLL 25": () => up === 2 && isDiagonal && isYellow("FUR"),
    "OLL 24": () => up === 2 && isYellow("FUL", "BUL"),
    "OLL 23": () => up === 2 && isYellow("FUL", "FUR"),
    "OLL 21": () => up === 0 && isYellow("LUF", "LUB", "RUF", "RUB"),
    "OLL 22": () => up === 0 && isYellow("LUF", "LUB"),
  });
  const hasHeadlights = (side) => at(`${side}UL`) === at(`${side}UR`);
  firstOf({
    done: () => hasHeadlights("F") && hasHeadlights("B"),
    "CP Adjacent": () => hasHeadlights("B"),
    "CP Diagonal": () => true,
  });
  const hasBarBehind = () => at("BU") === at("BUL");
  firstOf({
    done: () => hasBarBehind() && at("FU") === at("FUL"),
    "PLL Ua": () => hasBarBehind() && at("FU") === at("RUF"),
    "PLL Ub": () => hasBarBehind() && at("FU") === at("LUF"),
    "PLL H": () => at("FU") === at("BUL") && at("RU") === at("LUF"),
    "PLL Z": () => at("FU") === at("RUF"),
  });
  until("U", () => isSolved(cube));
  return cube;
}
