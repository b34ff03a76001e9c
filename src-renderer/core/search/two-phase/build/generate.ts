import {
  CORNER_LAYERS,
  CORNER_PLACEMENT,
  CORNER_SPLIT_AND_SLICE,
  EDGE_LAYERS,
  EDGE_PLACEMENT,
  EDGE_SPLIT_AND_SLICE,
  FLIP_SLICE,
  SLICE_ORDER,
  TWIST,
} from "../coordinates";
import { explore } from "../move-table";
import { packTables } from "../tables";
import { PHASE_TWO_TURN_COUNT, TURNS } from "../turns";
import { columnsOf, rowsOf } from "./classes";
import { nearGoalTableOf } from "./near-goal";
import { packModuloThree, packNibbles, pruningTableOf } from "./pruning-table";
import { followers, symmetryImages, turnOrigins } from "./symmetric-turns";

/** The contents of the tables' file. It takes seconds, so the build runs it and the game never does. */
export function generateTables(fingerprint: Uint8Array): ArrayBuffer {
  const flipSlice = rowsOf(FLIP_SLICE, TURNS);
  const twist = columnsOf(TWIST, TURNS);
  const phaseOne = pruningTableOf(flipSlice, twist);

  const phaseTwoTurns = TURNS.slice(0, PHASE_TWO_TURN_COUNT);
  const corners = rowsOf(CORNER_LAYERS, phaseTwoTurns);
  const edges = rowsOf(EDGE_LAYERS, phaseTwoTurns);
  const sliceOrder = columnsOf(SLICE_ORDER, phaseTwoTurns);
  const edgeSplit = columnsOf(EDGE_SPLIT_AND_SLICE, phaseTwoTurns);
  const cornerSplit = columnsOf(CORNER_SPLIT_AND_SLICE, phaseTwoTurns);

  return packTables(fingerprint, {
    followers: followers(),
    turnOrigins: turnOrigins(),

    flipSliceMoveTable: flipSlice.moveTable,
    twistMoveTable: twist.moveTable,
    cornerPlacementMoveTable: explore(CORNER_PLACEMENT, TURNS).moveTable,
    edgePlacementMoveTable: explore(EDGE_PLACEMENT, TURNS).moveTable,
    cornersMoveTable: explore(CORNER_LAYERS, phaseTwoTurns).moveTable,
    edgesMoveTable: explore(EDGE_LAYERS, phaseTwoTurns).moveTable,
    sliceOrderMoveTable: sliceOrder.moveTable,

    flipSliceClasses: flipSlice.classes,
    cornerClasses: corners.classes,
    edgeClasses: edges.classes,

    symmetryImages: symmetryImages(),
    twistImages: twist.images,
    sliceOrderImages: sliceOrder.images,
    edgeSplitImages: edgeSplit.images,
    cornerSplitImages: cornerSplit.images,

    phaseOnePruningTable: packModuloThree(phaseOne),
    nearGoal: nearGoalTableOf(flipSlice, twist, phaseOne),
    roughPruningTable: packNibbles(pruningTableOf(corners, sliceOrder)),
    cornerPruningTable: packNibbles(pruningTableOf(corners, edgeSplit)),
    edgePruningTable: packNibbles(pruningTableOf(edges, cornerSplit)),
  });
}
