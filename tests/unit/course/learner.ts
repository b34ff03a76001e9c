import { formatMoves } from "../../../src-renderer/core/cube/notation";

/** Makes every move that an arrow asks for, and gives them. */
export async function followArrows({ app, settled }) {
  const made = [];
  while (app.shown.arrow.value && made.length < 1000) {
    made.push(app.shown.arrow.value);
    app.turns.enter({ moves: [made.at(-1)], at: 0 });
    await settled();
  }
  return formatMoves(app.shown.size.value, made);
}
