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
  private readonly ahead = Array.from({ length: 2 * FACES.length * BATCH_SIZE }, () => new InverseStop());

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
    this.turnAhead(batch);
    this.keepNearTurns(batch, left - 1);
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

  /** A face's two quarter turns differ by a half turn, and so share their cells. */
  private turnAhead({ branches, count }: Batch): void {
    const { turner, faces, ahead } = this;
    let stops = 0;
    for (let index = 0; index < count; index++) {
      const { turns, contents, inverse } = branches[index];
      for (let face = 0; face < 6; face++) {
        const { quarter, axis } = faces[face];
        if (((turns >> quarter) & 1) === 0) continue;
        for (let offset = 0; offset < 2; offset++)
          turner.turnSums(contents, quarter, offset, inverse[(axis + 1 + offset) % 3], ahead[stops++]);
      }
    }
    this.cells.locate(ahead, stops);
  }

  /** Keeps the turns after which no axis is too far, and one that may be turned next has a turn to spare. */
  private keepNearTurns({ branches, count }: Batch, left: number): void {
    const { cells, faces, ahead } = this;
    let stops = 0;
    for (let index = 0; index < count; index++) {
      const branch = branches[index];
      const { turns, inverse } = branch;
      for (let face = 0; face < 6; face++) {
        const { quarter, half, back, axis: own, oppositeFollows } = faces[face];
        if (((turns >> quarter) & 1) === 0) continue;
        let afterHalf = oppositeFollows && slackOf(cells.boundAt(inverse[own]), left);
        let afterQuarter = afterHalf;
        let afterBack = afterHalf;
        for (let offset = 0; offset < 2; offset++) {
          const axis = (own + 1 + offset) % 3;
          const stop = ahead[stops++];
          afterHalf += slackOf(cells.boundAfter(inverse[axis], axis, half), left);
          afterQuarter += slackOf(cells.boundAt(stop), left);
          afterBack += slackOf(cells.boundAfter(stop, axis, half), left);
        }
        branch.turns &= ~(
          (Number(afterQuarter <= 0) << quarter) |
          (Number(afterHalf <= 0) << half) |
          (Number(afterBack <= 0) << back)
        );
      }
    }
  }
}
