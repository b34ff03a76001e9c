import { expect, test } from "vitest";
import { randomBelow, seededRandom } from "../../../src-renderer/core/cube/random";
import { COMMAND_IDS } from "../../../src-renderer/shared/commands";
import { SCRAMBLED } from "./cubes";
import { launch } from "./stand-in";

const KEYS = [
  ..."URFDLBMESXYZW23G",
  "ArrowLeft",
  "ArrowRight",
  "Backspace",
  "Escape",
  "Space",
  "Mod+2",
  "Mod+3",
];
const TEXTS = ["R U F'", "4Rw", "((", SCRAMBLED, SCRAMBLED.slice(2), "UUUURRRRFFFFDDDDLLLLBBBB"];
/** Solving the big cubes takes seconds, and has tests of its own. */
const COMMANDS = COMMAND_IDS.filter((id) => !/^size\.[4-7]|^solve\.shorter/.test(id));

test.each([1, 2, 3])(
  "random input throws nothing, and the game is back after a restart (%i)",
  async (seed) => {
    const random = seededRandom(seed);
    const pick = (items) => items[randomBelow(random, items.length)];
    const { app, disk, messages, paste, press, run } = await launch();
    const steps = [
      () => run(pick(COMMANDS)),
      () => run(pick(COMMANDS.filter((id) => app.commands.isEnabled(id)))),
      () => press(pick(KEYS)),
      () => paste(pick(TEXTS)),
    ];
    for (let step = 0; step < 250; step++) {
      await pick(steps)();
      expect(messages().join()).not.toMatch(/went wrong|failed/);
    }
    await run("place.play");
    const again = await launch({ disk });
    expect(again.app.desks.play.game.value.position).toBe(app.desks.play.game.value.position);
  },
);
