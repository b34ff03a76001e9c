import "./editor.css";
import { batch } from "@preact/signals";
import type { Activity } from "../../app/activity";
import type { App } from "../../app/app";
import { HOME } from "../../core/cube/hold";
import type { Size } from "../../core/cube/state";
import type { CommandOf } from "../../shared/commands";
import type { PastedCube } from "../../shared/commands/editor";
import { emphasise } from "../../view/emphasis";
import { EditorPanel } from "./editor-panel";
import { makeEditor } from "./use-editor";

/** Entering a real cube's colours. */
export function createEditor(app: App): { open(size: Size): void } {
  const { camera, commands, settings } = app;
  const desk = app.desks.myCube;
  const editor = app.features.get(makeEditor);
  const painting: Activity = {
    cube: () => ({ state: editor.filled.value, palette: editor.draft.value.palette }),
    emphasis: (drawn) => emphasise(drawn, editor.marks.value),
    needsEveryFace: true,
    onKey: ({ typed }) => editor.type(typed),
    onTap(facelet) {
      editor.caret.value = facelet;
      editor.paint(facelet, editor.brush.peek());
    },
    commands: {
      "edit.undo": { run: () => editor.step("undo"), enabled: () => editor.edits.value.undo.length > 0 },
      "edit.redo": { run: () => editor.step("redo"), enabled: () => editor.edits.value.redo.length > 0 },
    },
    leave() {
      settings.change({ draft: { ...editor.draft.peek(), open: false } });
      camera.swingTo(HOME);
    },
    Panel: EditorPanel,
  };
  const open = (size: Size, pasted?: PastedCube): void =>
    batch(() => {
      desk.start(painting);
      editor.open(size, pasted);
    });
  commands.define<CommandOf<"editor">>({ "game.enterColours": ({ size, argument }) => open(size, argument) });
  return { open };
}
