import fc from "fast-check";
import { movesByName } from "../../src-renderer/core/cube/notation";
import { SIZES } from "../../src-renderer/core/cube/state";

fc.configureGlobal({ seed: 20 });

export const anyMove = (size) => fc.constantFrom(...movesByName(size).values());
export const anyMoves = (size, maxLength = 30) => fc.array(anyMove(size), { maxLength, size: "max" });
export const anySizeAndMoves = fc
  .constantFrom(...SIZES)
  .chain((size) => fc.tuple(fc.constant(size), anyMoves(size)));
