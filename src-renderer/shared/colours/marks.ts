import type { Face } from "../../core/cube/face";

/** The colour-blind scheme's mark for each letter: an SVG path on a sticker from -0.5 to 0.5. */
export const MARKS: Readonly<Record<Face, string>> = {
  U: "M-.22 0a.22 .22 0 1 0 .44 0a.22 .22 0 1 0-.44 0M-.13 0a.13 .13 0 1 1 .26 0a.13 .13 0 1 1-.26 0",
  R: "M-.06-.23h.12v.17h.17v.12h-.17v.17h-.12v-.17h-.17v-.12h.17z",
  F: "M0-.22L.23 .18H-.23z",
  D: "M-.11 0a.11 .11 0 1 0 .22 0a.11 .11 0 1 0-.22 0",
  L: "M-.22-.16h.44v.1h-.44zM-.22 .06h.44v.1h-.44z",
  B: "M-.17-.17h.34v.34h-.34z",
};
