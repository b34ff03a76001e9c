import type { JSX } from "preact";
import { settings } from "../app/settings";
import { modeKind } from "../app/state";
import { BottomBar } from "./bottom-bar";
import { MovePad } from "./move-pad";
import { SidePanel } from "./side-panel";
import { StageArea } from "./stage-area";
import { Toolbar } from "./toolbar";

export function GameWindow(): JSX.Element {
  return (
    <>
      <Toolbar />
      <div class="middle">
        <StageArea />
        <SidePanel />
      </div>
      {settings.pad.value && modeKind.value !== "editor" && <MovePad />}
      <BottomBar />
    </>
  );
}
