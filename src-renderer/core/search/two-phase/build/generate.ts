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
import { explore } from "../explore";
import { packTables, TABLES_VERSION } from "../tables";
import { PHASE_TWO_TURN_COUNT, TURNS } from "../turns";
import { columnsOf, rowsOf } from "./classes";
import { distancesOf, packModuloThree, packNibbles } from "./distances";
import { slopesOf } from "./slopes";
import { followers, symmetryImages, turnOrigins } from "./symmetric-turns";

/** The contents of the tables' file. It takes seconds, so the build runs it and the game never does. */
export function generateTables(fingerprint: Uint8Array): ArrayBuffer {
  const flipSlice = rowsOf(FLIP_SLICE, TURNS);
  const twist = columnsOf(TWIST, TURNS);
  const phaseOne = distancesOf(flipSlice, twist);

  const phaseTwoTurns = TURNS.slice(0, PHASE_TWO_TURN_COUNT);
  const corners = rowsOf(CORNER_LAYERS, phaseTwoTurns);
  const edges = rowsOf(EDGE_LAYERS, phaseTwoTurns);
  const sliceOrder = columnsOf(SLICE_ORDER, phaseTwoTurns);
  const edgeSplit = columnsOf(EDGE_SPLIT_AND_SLICE, phaseTwoTurns);
  const cornerSplit = columnsOf(CORNER_SPLIT_AND_SLICE, phaseTwoTurns);

  return packTables({
    version: [TABLES_VERSION],
    fingerprint,

    followers: followers(),
    turnOrigins: turnOrigins(),

    flipSliceAfter: flipSlice.after,
    twistAfter: twist.after,
    cornerPlacementAfter: explore(CORNER_PLACEMENT, TURNS).after,
    edgePlacementAfter: explore(EDGE_PLACEMENT, TURNS).after,
    cornersAfter: explore(CORNER_LAYERS, phaseTwoTurns).after,
    edgesAfter: explore(EDGE_LAYERS, phaseTwoTurns).after,
    sliceOrderAfter: sliceOrder.after,

    flipSliceClasses: flipSlice.classes,
    cornerClasses: corners.classes,
    edgeClasses: edges.classes,

    symmetryImages: symmetryImages(),
    twistImages: twist.images,
    sliceOrderImages: sliceOrder.images,
    edgeSplitImages: edgeSplit.images,
    cornerSplitImages: cornerSplit.images,

    phaseOneDistances: packModuloThree(phaseOne),
    slopes: slopesOf(flipSlice, twist, phaseOne),
    roughDistances: packNibbles(distancesOf(corners, sliceOrder)),
    cornerDistances: packNibbles(distancesOf(corners, edgeSplit)),
    edgeDistances: packNibbles(distancesOf(edges, cornerSplit)),
  });
}
