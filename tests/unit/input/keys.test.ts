import { expect, test } from "vitest";
import { formatMove } from "../../../src-renderer/core/cube/notation";
import { chordOf, displayChord } from "../../../src-renderer/input/chord";
import { actionsByChord, isTurnAction, keymapFor } from "../../../src-renderer/input/keymap";
import { adjustReach, handOn, moveFor, OUTER_LAYERS } from "../../../src-renderer/input/reach";

test.each([
  ["plain", { key: "r", code: "KeyR" }, "R", "R"],
  ["Shift", { key: "R", code: "KeyR", shiftKey: true }, "Shift+R", "Shift+R"],
  ["Caps Lock", { key: "R", code: "KeyR" }, "R", "R"],
  ["Caps Lock and Shift", { key: "r", code: "KeyR", shiftKey: true }, "Shift+R", "Shift+R"],
  ["a Chinese input method", { key: "Process", code: "KeyU" }, "U", "U"],
  ["Russian", { key: "к", code: "KeyR" }, "R", "R"],
  ["Russian undo", { key: "я", code: "KeyZ", ctrlKey: true }, "Mod+Z", "Mod+Z"],
  ["Dvorak R", { key: "r", code: "KeyO" }, "R", "O"],
  ["Dvorak's semicolon", { key: ";", code: "KeyZ" }, ";", "Z"],
  ["AZERTY M", { key: "m", code: "Semicolon" }, "M", ";"],
  ["AZERTY undo", { key: "z", code: "KeyW", ctrlKey: true }, "Mod+Z", "Mod+Z"],
  ["AZERTY's digit row", { key: '"', code: "Digit3" }, "3", "3"],
  ["AZERTY's shifted digit", { key: "3", code: "Digit3", shiftKey: true }, "3", "3"],
  ["a question mark", { key: "?", code: "Slash", shiftKey: true }, "?", "?"],
  ["Shift alone", { key: "Shift", code: "ShiftLeft", shiftKey: true }, undefined, undefined],
])("%s", (_, press, byLetter, byPosition) => {
  expect([chordOf(press, "letters", false), chordOf(press, "speedcubing", false)]).toEqual([
    byLetter,
    byPosition,
  ]);
});

test("a Mac has Command where others have Ctrl", () => {
  expect(chordOf({ key: "z", code: "KeyZ", metaKey: true }, "letters", true)).toBe("Mod+Z");
  expect([displayChord("Mod+Shift+Z", true), displayChord("Mod+Shift+Z", false)]).toEqual([
    "⌘⇧Z",
    "Ctrl+Shift+Z",
  ]);
});

test.each(["letters", "speedcubing"])(
  "the %s preset has no conflict until the player makes one",
  (preset) => {
    const conflicts = (rebound) =>
      [...actionsByChord(keymapFor(preset, rebound))].filter(([, actions]) => actions.length > 1);
    expect(conflicts({})).toEqual([]);
    expect(conflicts({ Bw: ["Space"] })).toEqual([["Space", ["Bw", "playback.toggle"]]]);
  },
);

function lastMove(preset, size, keys) {
  const actions = keys.split(" ").map((key) => actionsByChord(keymapFor(preset, {})).get(key)[0]);
  const reach = actions
    .filter((action) => !isTurnAction(action))
    .reduce((before, action) => adjustReach(before, action, size), OUTER_LAYERS);
  const move = moveFor(actions.at(-1), reach, size);
  return move && formatMove(size, move);
}

test("the speedcubing preset is csTimer's", () => {
  const layout =
    "I=R K=R' D=L E=L' J=U F=U' S=D L=D' H=F G=F' W=B O=B' U=Rw M=Rw' V=Lw R=Lw' ,=Uw C=Uw' Z=Dw /=Dw' 5=M 6=M X=M' .=M' 2=E 9=E' 0=S 1=S' T=x Y=x B=x' N=x' ;=y A=y' P=z Q=z'";
  const keys = layout.split(" ").map((pair) => pair[0]);
  expect(keys.map((key) => `${key}=${lastMove("speedcubing", 3, key)}`).join(" ")).toBe(layout);
});

test.each([
  ["letters", 3, "W R", "Rw"],
  ["letters", 5, "2 Shift+R", "2R'"],
  ["letters", 7, "3 W U", "3Uw"],
  ["letters", 2, "M", undefined],
  ["speedcubing", 7, "7 I", "Rw"],
  ["speedcubing", 7, "7 U", "3Rw"],
  ["speedcubing", 7, "4 4 3 D", "Lw"],
  ["speedcubing", 7, "7 D", "L"],
])("%s on size %i: %s makes %s", (preset, size, keys, move) => {
  expect(lastMove(preset, size, keys)).toBe(move);
});

const ctrl = { ctrlKey: true };
const shift = { shiftKey: true };
const alt = { altKey: true };
const altGr = { getModifierState: (name) => name === "AltGraph" };

test.each([
  ["AZERTY Ctrl+-", "-", "Digit6", ctrl, "view.zoomOut"],
  ["AZERTY Ctrl+6", "6", "Digit6", { ...ctrl, ...shift }, "size.6"],
  ["AZERTY Ctrl+3 without Shift", '"', "Digit3", ctrl, "size.3"],
  ["AZERTY Ctrl+2 without Shift", "é", "Digit2", ctrl, "size.2"],
  ["AZERTY Ctrl+,", ",", "KeyM", ctrl, "game.settings"],
  ["AZERTY [", "[", "Digit5", altGr, "playback.back"],
  ["AZERTY [ on Windows", "[", "Digit5", { ...ctrl, ...alt, ...altGr }, "playback.back"],
  ["AZERTY [ by Ctrl+Alt", "[", "Digit5", { ...ctrl, ...alt }, "playback.back"],
  ["AZERTY #", "#", "Digit3", altGr, undefined],
  ["German ]", "]", "Digit9", altGr, "playback.forward"],
  ["German Ctrl+=", "=", "Digit0", { ...ctrl, ...shift }, "view.zoomIn"],
  ["German Ctrl++", "+", "BracketRight", ctrl, "view.zoomIn"],
  ["Russian ?", "?", "Digit7", shift, "help.keys"],
  ["Polish ę", "ę", "KeyE", altGr, undefined],
  ["American Ctrl++", "+", "Equal", { ...ctrl, ...shift }, "view.zoomIn"],
  ["the number pad's Ctrl++", "+", "NumpadAdd", ctrl, "view.zoomIn"],
  ["American Ctrl+Alt+[", "[", "BracketLeft", { ...ctrl, ...alt }, undefined],
  ["a German Mac's [", "[", "Digit5", { ...alt, isMac: true }, "playback.back"],
])("%s works in both presets", (_, key, code, held, action) => {
  for (const preset of ["letters", "speedcubing"]) {
    const bindings = actionsByChord(keymapFor(preset, {}));
    const chord = chordOf({ key, code, ...held }, preset, held.isMac ?? false, bindings);
    expect(bindings.get(chord)?.[0]).toBe(action);
  }
});

test("a key that was stored by its position still works, with all its actions", () => {
  const bindings = actionsByChord(keymapFor("letters", { Rw: ["Shift+2"], "solve.hint": ["Shift+2"] }));
  const chord = chordOf({ key: "@", code: "Digit2", ...shift }, "letters", false, bindings);
  expect([chord, bindings.get(chord)]).toEqual(["Shift+2", ["Rw", "solve.hint"]]);
});

test.each([
  [3, "M M M' M'"],
  [5, "2L 2R' 2L' 2R"],
])("on size %i csTimer's 5 6 X . make %s", (size, names) => {
  const keys = { Digit5: "M", Digit6: "M", KeyX: "M'", Period: "M'" };
  const moves = Object.entries(keys).map(([code, action]) =>
    moveFor(action, OUTER_LAYERS, size, handOn(code, "speedcubing")),
  );
  expect(moves.map((move) => formatMove(size, move)).join(" ")).toBe(names);
});
