import {
  CORNER_LAYERS,
  CORNER_SPLIT_AND_SLICE,
  EDGE_LAYERS,
  EDGE_PLACEMENT,
  EDGE_SPLIT_AND_SLICE,
  FLIP,
  FLIP_SLICE,
  SLICE_ORDER,
  SLICE_SLOTS,
  TWIST,
} from "../coordinates";
import { explore } from "../explore";
import { packTables, TABLES_VERSION } from "../tables";
import { ALL_TURNS, followersOf, PHASE_TWO_TURN_COUNT, TURNS } from "../turns";
import { columnsOf, rowsOf } from "./classes";
import { distancesOf, packModuloThree, packNibbles } from "./distances";

/** The contents of the tables' file. It takes seconds, so the build runs it and the game never does. */
export function generateTables(fingerprint: Uint8Array): ArrayBuffer {
  const flipSlice = rowsOf(FLIP_SLICE, TURNS);
  const twist = columnsOf(TWIST, TURNS);

  const phaseTwoTurns = TURNS.slice(0, PHASE_TWO_TURN_COUNT);
  const corners = rowsOf(CORNER_LAYERS, phaseTwoTurns);
  const edges = rowsOf(EDGE_LAYERS, phaseTwoTurns);
  const sliceOrder = columnsOf(SLICE_ORDER, phaseTwoTurns);
  const edgeSplit = columnsOf(EDGE_SPLIT_AND_SLICE, phaseTwoTurns);
  const cornerSplit = columnsOf(CORNER_SPLIT_AND_SLICE, phaseTwoTurns);

  return packTables({
    version: [TABLES_VERSION],
    fingerprint,
    followers: [...TURNS.map(followersOf), ALL_TURNS],

    twistAfter: twist.after,
    flipAfter: explore(FLIP, TURNS).after,
    sliceSlotsAfter: explore(SLICE_SLOTS, TURNS).after,
    cornersAfter: explore(CORNER_LAYERS, TURNS).after,
    placementAfter: explore(EDGE_PLACEMENT, TURNS).after,
    edgesAfter: explore(EDGE_LAYERS, phaseTwoTurns).after,
    sliceOrderAfter: sliceOrder.after,

    flipSliceClasses: flipSlice.classes,
    cornerClasses: corners.classes,
    edgeClasses: edges.classes,

    twistImages: twist.images,
    sliceOrderImages: sliceOrder.images,
    edgeSplitImages: edgeSplit.images,
    cornerSplitImages: cornerSplit.images,

    phaseOneDistances: packModuloThree(distancesOf(flipSlice, twist)),
    roughDistances: packNibbles(distancesOf(corners, sliceOrder)),
    cornerDistances: packNibbles(distancesOf(corners, edgeSplit)),
    edgeDistances: packNibbles(distancesOf(edges, cornerSplit)),
  });
}
