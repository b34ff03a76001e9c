import type { Cubies } from "../../cube/cubies";
import { FACES, type Face, OPPOSITE } from "../../cube/face";
import { diagonalSymmetries } from "../two-phase/symmetry";
import type { Tables } from "../two-phase/tables";
import { mayFollow, TURNS, turnsWhere } from "../two-phase/turns";
import { BATCH_SIZE, type Batch, type Branch } from "./batch";
import { InverseCells, InverseStop } from "./inverse-cells";
import { axisOf, contentsOf, type SumTurner, sumsOf } from "./inverse-sums";
import { inverseTablesOf } from "./inverse-tables";
import type { PruningTable } from "./pruning-table";

interface FaceTurns {
  readonly quarter: number;
  readonly half: number;
  readonly back: number;
  readonly axis: number;
  /** 1 if the next turn may be about the same axis. */
  readonly oppositeFollows: number;
}

function turnsByFace(): FaceTurns[] {
  return FACES.map((face) => {
    const turnOf = (of: Face, turns: number): number =>
      TURNS.findIndex((turn) => turn.face === of && turn.turns === turns);
    const [quarter, half, back] = [1, 2, 3].map((turns) => turnOf(face, turns));
    return {
      quarter,
      half,
      back,
      axis: axisOf(quarter),
      oppositeFollows: Number(mayFollow(quarter, turnOf(OPPOSITE[face], 1))),
    };
  });
}

/** 1 if an axis has a turn to spare, 0 if it has none, and too little to make up for if it is too far. */
function slackOf(bound: number, left: number): number {
  return ((bound - left) >>> 31) - (((left - bound) >>> 31) << 2);
}

/** A face's two quarter turns differ by a half turn, and so share their cells. */
class QuarterTurns {
  /** The branch's place in its batch. */
  index = 0;
  face = 0;
  /** Of the axes that have been looked at, after each of the two. */
  quarterSlack = 0;
  backSlack = 0;
}

/**
 * The inverse of a cube needs as many turns as the cube does, and has three entries of its own. Its
 * solution ends by undoing the cube's next turn, whose axis must be at its goal before that.
 */
export class Inverse {
  private readonly turner: SumTurner;
  private readonly cells: InverseCells;
  private readonly faces = turnsByFace();
  private readonly turnAxes = Uint8Array.from(TURNS, (_, turn) => axisOf(turn));
  private readonly axisTurns = Int32Array.from([0, 1, 2], (axis) =>
    turnsWhere((turn) => axisOf(turn) === axis),
  );
  /** The branches' stops that have changed, and those after their quarter turns. */
  private readonly changed = Array.from({ length: 2 * BATCH_SIZE }, () => new InverseStop());
  private readonly ahead = Array.from({ length: FACES.length * BATCH_SIZE }, () => new InverseStop());
  /** Those that are still in question. */
  private readonly quarters = this.ahead.map(() => new QuarterTurns());

  constructor(
    tables: Tables,
    private readonly table: PruningTable,
  ) {
    const small = inverseTablesOf(tables, table);
    this.turner = small.turner;
    this.cells = new InverseCells(tables, table, small, this.ahead.length);
  }

  start({ contents, inverse }: Branch, cubies: Cubies): void {
    contents.set(contentsOf(cubies));
    diagonalSymmetries().forEach((rotation, axis) => {
      Object.assign(inverse[axis], sumsOf(rotation, cubies));
    });
    this.cells.locate(inverse, 3);
  }

  /** Rules out next turns of a batch that has `left` to go. */
  narrow(batch: Batch, parents: Batch, left: number): void {
    const { far } = this.table;
    // Little but a pattern gets any nearer, and then its inverse is near too.
    if (left < far - 1) return;
    this.follow(batch, parents);
    if (left > far) return;
    this.keepNearAxes(batch, left);
    let count = this.keepNearHalfTurns(batch, left - 1);
    // The first axis rules out many, and spares the second those look-ups.
    for (let offset = 0; offset < 2; offset++) {
      this.turnAhead(batch, count, offset);
      count = this.keepNearQuarterTurns(batch, count, offset, left - 1);
    }
  }

  /** Makes each branch's last turn. */
  private follow({ branches, count }: Batch, parents: Batch): void {
    const { turner, turnAxes, changed } = this;
    for (let index = 0; index < count; index++) {
      const { turn, parent, contents, inverse } = branches[index];
      const before = parents.branches[parent];
      const own = turnAxes[turn];
      turner.turnContents(before.contents, turn, contents);
      inverse[own].copy(before.inverse[own]);
      for (let offset = 0; offset < 2; offset++) {
        const axis = (own + 1 + offset) % 3;
        turner.turnSums(before.contents, turn, offset, before.inverse[axis], inverse[axis]);
        changed[2 * index + offset] = inverse[axis];
      }
    }
    this.cells.locate(changed, 2 * count);
  }

  private keepNearAxes({ branches, count }: Batch, left: number): void {
    const { cells, axisTurns } = this;
    for (let index = 0; index < count; index++) {
      const branch = branches[index];
      for (let axis = 0; axis < 3; axis++) {
        const slack = slackOf(cells.boundAt(branch.inverse[axis]), left);
        branch.turns &= ~(axisTurns[axis] & (slack - 1)) & ~(slack >> 31);
      }
    }
  }

  /**
   * A turn is kept if no axis is too far after it, and one that may be turned next has a turn to spare.
   * Half turns need no look-up for that. This lists the quarter turns, and tells how many faces have them.
   */
  private keepNearHalfTurns({ branches, count }: Batch, left: number): number {
    const { cells, faces, quarters } = this;
    let listed = 0;
    for (let index = 0; index < count; index++) {
      const branch = branches[index];
      const { turns, inverse } = branch;
      for (let face = 0; face < 6; face++) {
        const { quarter, half, axis: own, oppositeFollows } = faces[face];
        if (((turns >> quarter) & 1) === 0) continue;
        let slack = oppositeFollows && slackOf(cells.boundAt(inverse[own]), left);
        const both = quarters[listed++];
        both.index = index;
        both.face = face;
        both.quarterSlack = both.backSlack = slack;
        for (let offset = 0; offset < 2; offset++) {
          const axis = (own + 1 + offset) % 3;
          slack += slackOf(cells.boundAfter(inverse[axis], axis, half), left);
        }
        branch.turns &= ~(Number(slack <= 0) << half);
      }
    }
    return listed;
  }

  /** Finds the cells that the listed quarter turns lead to, on one of the two axes after their own. */
  private turnAhead({ branches }: Batch, count: number, offset: number): void {
    const { turner, faces, quarters, ahead } = this;
    for (let at = 0; at < count; at++) {
      const { contents, inverse } = branches[quarters[at].index];
      const { quarter, axis } = faces[quarters[at].face];
      turner.turnSums(contents, quarter, offset, inverse[(axis + 1 + offset) % 3], ahead[at]);
    }
    this.cells.locate(ahead, count);
  }

  /** Judges them by that axis, and tells how many stay on the list. */
  private keepNearQuarterTurns({ branches }: Batch, count: number, offset: number, left: number): number {
    const { cells, faces, quarters, ahead } = this;
    // Until the last axis, the turn to spare may yet come.
    const least = offset;
    let listed = 0;
    for (let at = 0; at < count; at++) {
      const { index, face, quarterSlack, backSlack } = quarters[at];
      const { quarter, half, back, axis } = faces[face];
      const both = quarters[listed];
      both.index = index;
      both.face = face;
      both.quarterSlack = quarterSlack + slackOf(cells.boundAt(ahead[at]), left);
      both.backSlack = backSlack + slackOf(cells.boundAfter(ahead[at], (axis + 1 + offset) % 3, half), left);
      const isQuarterOut = (both.quarterSlack - least) >>> 31;
      const isBackOut = (both.backSlack - least) >>> 31;
      branches[index].turns &= ~((isQuarterOut << quarter) | (isBackOut << back));
      listed += 1 - (isQuarterOut & isBackOut);
    }
    return listed;
  }
}
