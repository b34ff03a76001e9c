import { batch } from "@preact/signals";
import type { ComponentType } from "preact";
import type { Activity } from "../../app/activity";
import type { App } from "../../app/app";
import { realScheme } from "../../shared/colours/real-colours";
import type { CommandOf } from "../../shared/commands";
import { emphasise } from "../../view/emphasis";
import { createScanner } from "../scanner";
import type { Editor } from "./editor";
import { EditorPanel } from "./editor-panel";
import { EditorView } from "./editor-view";
import { makeEditor } from "./use-editor";

export { isBegun } from "./draft";
export { Easel } from "./easel";
export { ENTRY_ORDER, holdToEnter } from "./entry-order";
export { Painter } from "./painter";
export { playWith } from "./play-with";

/** An activity that lays out the whole of Solve My Cube. */
export interface Screen extends Activity {
  readonly View: ComponentType;
  readonly Bar?: ComponentType;
}

export interface EditorFeature {
  readonly ready: Promise<void>;
  readonly editor: Editor;
  readonly screen: Screen;
  /** Shows the editor, after a change to it if one is given. */
  open(change?: () => void): void;
}

function screenOf({ settings }: App, editor: Editor): Screen {
  const { draft, drafts, painter } = editor;
  const stepping = (direction: "undo" | "redo") => ({
    run: () => editor.step(direction),
    enabled: () => drafts.edits.value[direction].length > 0,
  });
  return {
    View: EditorView,
    Panel: EditorPanel,
    cube: () => ({ state: editor.filled.value, palette: draft.value.palette }),
    hexes: () => realScheme(settings.scheme.value, draft.value).hexes,
    emphasis: (drawn) =>
      emphasise(drawn, {
        slot: editor.isComplete.value ? editor.doubtful.value : [painter.caret.value],
        piece: editor.suspects.value,
      }),
    needsEveryFace: true,
    onKey({ typed, repeat }) {
      if (typed !== "Enter") return painter.type(typed);
      if (!repeat) editor.proceed();
      return true;
    },
    onTap: (facelet) => painter.dab(facelet),
    commands: { "edit.undo": stepping("undo"), "edit.redo": stepping("redo") },
  };
}

/** Entering a real cube's colours. */
export function createEditor(app: App): EditorFeature {
  const editor = app.features.get(makeEditor);
  const scanner = app.features.get(createScanner);
  const screen = screenOf(app, editor);
  const open = (change = (): void => editor.goToWork()): void =>
    batch(() => {
      scanner.close();
      app.desks.myCube.start(screen);
      change();
    });
  scanner.onScanned((scans) => open(() => editor.takeScans(scans)));
  app.commands.define<CommandOf<"editor">>({
    "game.enterColours": ({ size, argument }) =>
      open(() => (argument ? editor.takePasted(argument) : editor.chooseSize(size))),
  });
  return { ready: editor.drafts.ready, editor, screen, open };
}
