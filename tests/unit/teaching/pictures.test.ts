// The cards' pictures, read with the words hidden.
import { describe, expect, test } from "vitest";
import { faceletsOf, slotFacelets } from "../../../src-renderer/core/cube/geometry";
import { regrips } from "../../../src-renderer/core/cube/hold";
import { algorithm } from "../../../src-renderer/core/cube/notation";
import { applyMoves, sizeOf } from "../../../src-renderer/core/cube/state";
import { methodFor } from "../../../src-renderer/core/methods";
import { hungFacelets } from "../../../src-renderer/core/teaching/card";
import { relettered } from "../../../src-renderer/core/teaching/relevance";
import { resultOn } from "../../../src-renderer/core/teaching/result";
import { movesInRole } from "../../../src-renderer/core/teaching/solution";
import { layoutOf } from "../../../src-renderer/view/picture-layouts";
import { randomStates, walk } from "../seven-step/stickers";

const turnsOf = (letter) => ["", letter, `${letter}2`, `${letter}'`];
const picturesOf = (card) => [card.picture, ...(card.otherPictures ?? [])];

/** The facelets that are drawn, and drawn in colour. */
function colouredIn(picture) {
  const size = sizeOf(picture.state);
  const drawn = layoutOf(picture.view, size).panels.flatMap(({ face, rows }) =>
    faceletsOf(size)
      .filter((facelet) => facelet.face === face)
      .slice(0, rows * size)
      .map(({ index }) => index),
  );
  return [...drawn, ...hungFacelets(picture)].filter((index) => picture.state[index] !== "?");
}

/** Whether the top piece with this facelet has the colours of the sides below it, which the bars show. */
function isHome(cube, index) {
  const size = sizeOf(cube);
  const piece = faceletsOf(size).filter(({ cubie }) => `${cubie}` === `${faceletsOf(size)[index].cubie}`);
  const below = (face) => cube[slotFacelets(size, [face, "D", "FB".includes(face) ? "R" : "F"])[0]];
  return piece.every(({ face }) => face === "U" || piece.some((own) => cube[own.index] === below(face)));
}

/** Tells whether a cube looks like the picture. Where pieces are to be placed, ticks and outlines say it all. */
function readerOf(picture, step) {
  const { state, marked, ticked } = picture;
  if (step.startsWith("place"))
    return (cube) => ticked.every((at) => isHome(cube, at)) && !marked.some((at) => isHome(cube, at));
  const coloured = colouredIn(picture);
  // The side colours are only examples.
  const colourings = regrips(3)
    .filter(({ hold }) => hold.U === "U")
    .map(({ hold }) => Array.from(state, (letter) => hold[letter]));
  return (cube) => colourings.some((drawn) => coloured.every((at) => drawn[at] === cube[at]));
}

/** Every way to hold the cube upright, with every turn that could set up a case of this step. */
function holdsOf(cube, { number }) {
  const layers = [["D"], ["U", "D"], ["D"], ["U"]][number - 1] ?? [];
  return ["y", ...layers].reduce(
    (cubes, letter) =>
      cubes.flatMap((each) => turnsOf(letter).map((turn) => applyMoves(each, algorithm(turn, sizeOf(cube))))),
    [cube],
  );
}

describe.each([3, 2])("on random cubes of size %i", (size) => {
  const method = methodFor({ id: "seven", size });
  const cards = method.cards
    .filter((card) => card.algorithm)
    .map((card) => {
      const readers = picturesOf(card).map((picture) => readerOf(picture, card.step));
      return { ...card, shows: (cube) => readers.some((reads) => reads(cube)) };
    });
  const met = randomStates(29, 60, size).flatMap((cube) =>
    walk(cube, method.solve(cube, { firstColour: "U" })),
  );

  test.each(cards)("the pictures of $id fix its hold", ({ id, step, shows }) => {
    const cases = met.filter(({ part }) => part.case === id);
    expect(cases.length).toBeGreaterThan(0);
    const others = cards.filter((card) => card.step === step && card.id !== id);
    for (const { part, before } of cases) {
      const ready = applyMoves(before, movesInRole(part, "hold", "setup"));
      const holds = holdsOf(
        ready,
        method.steps.find((each) => each.id === step),
      );
      // A stuck piece can be any piece, any way round, so its pictures are two examples.
      if (!id.endsWith(".out")) expect(holds.some(shows), before).toBe(true);
      for (const card of [{ id, shows }, ...others])
        for (const cube of holds.filter(card.shows))
          expect(method.readyPart(cube, card.id, "U"), `${card.id} ${cube}`).toBeDefined();
    }
  });

  test.each(["U", "R"])("the picture that ends a case shows that very cube, begun with %s", (firstColour) => {
    for (const cube of randomStates(31, 5, size)) {
      for (const { part, after } of walk(cube, method.solve(cube, { firstColour }))) {
        const card = cards.find(({ id }) => id === part.case);
        if (!card) continue;
        const { state, ticked } = resultOn(after, card, firstColour);
        if (card.id === "swap.neighbours") expect(ticked).toHaveLength(4);
        if (card.id === "cycle.four") expect(ticked).toHaveLength(1);
        const drawn = relettered(state, firstColour, after);
        expect(drawn).toMatch(/[^?]/);
        expect(after).toMatch(new RegExp(drawn.replaceAll("?", ".")));
      }
    }
  });
});
