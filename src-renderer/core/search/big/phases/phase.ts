import type { Move } from "../../../cube/move";
import type { State } from "../../../cube/state";
import type { TableFile } from "../../table-file";
import type { Coordinate, Setting } from "../coordinates/coordinate";
import { type Listed, listed, merged, Product } from "../coordinates/listed";
import { Subset } from "../coordinates/subset";
import type { Marks, Trait } from "../pieces/trait";
import type { Reach } from "../search/grades";
import { Distance, type Goal, type Measure, Prospect, type Scale } from "../search/measures";
import { Perimeter } from "../search/perimeter";
import { allMoves, type Rule } from "./moves";

/** One leg of the way: the moves that it may use, and the measures that it must bring to 0. */
export interface Phase<Kind extends Measure = Measure> {
  readonly moves: readonly Move[];
  /** For each move, whether the next phase has it too. */
  readonly isNext: readonly boolean[];
  readonly measures: readonly Kind[];
  readonly perimeter?: Perimeter;
}

interface Brief {
  readonly size: number;
  /** The moves that this phase may use. */
  readonly from: Rule;
  /** The moves that must be enough after it. */
  readonly to: Rule;
  /** The cubes that count as solved, if there is more than one. */
  readonly solved?: readonly State[];
  /** How far its perimeter reaches, if it has one. Each move more takes ten times the room. */
  readonly radius?: number;
}

/** The words in which a phase's measures are written. */
export class Kit implements Setting {
  readonly size: number;
  readonly moves: readonly Move[];
  readonly goal: Goal;

  constructor(
    readonly tableFile: TableFile,
    { size, from, to, solved }: Brief,
  ) {
    this.size = size;
    this.moves = allMoves(size).filter(from);
    this.goal = { isNext: this.moves.map(to), solved };
  }

  /** Traits that have at most 65,536 values together. */
  list(...traits: Trait[]): Listed {
    return traits.map((trait) => listed(this, trait)).reduce((all, next) => merged(this, all, next));
  }

  subset(marks: Marks): Coordinate {
    return new Subset(this, marks);
  }

  distance(coordinate: Coordinate, scale: Scale = {}): Distance {
    return new Distance(this, this.goal, coordinate, scale);
  }

  jointDistance(first: Listed, second: Listed, scale?: Scale): Distance {
    return this.distance(new Product(first, second), scale);
  }

  prospect(coordinate: Coordinate, scale: Scale & Reach = {}): Prospect {
    return new Prospect(this, this.goal, coordinate, scale);
  }

  jointProspect(first: Listed, second: Listed, scale?: Scale & Reach): Prospect {
    return this.prospect(new Product(first, second), scale);
  }
}

export function phase<Kind extends Measure>(
  tableFile: TableFile,
  brief: Brief,
  measuresFrom: (kit: Kit) => Kind[],
): Phase<Kind> {
  const kit = new Kit(tableFile, brief);
  const measures = measuresFrom(kit);
  const coordinates = measures.flatMap((measure) => measure.coordinates);
  const perimeter = brief.radius ? new Perimeter(kit, kit.goal, coordinates, brief.radius) : undefined;
  return { moves: kit.moves, isNext: kit.goal.isNext, measures, perimeter };
}
