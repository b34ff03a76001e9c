import type { JSX } from "preact";
import { BottomBar } from "../../ui/bottom-bar";
import { useApp } from "../../ui/context";
import { MovePad } from "../../ui/move-pad";
import { StageArea } from "../../ui/stage/stage-area";
import { PuzzleDoors } from "./puzzle-doors";
import { Toolbar } from "./toolbar";
import { WinCard } from "./wins/win-card";

export function PlayView(): JSX.Element {
  return (
    <StageArea>
      <PuzzleDoors />
      <WinCard />
    </StageArea>
  );
}

export function PlayBar({ hasRecentGames }: { hasRecentGames: boolean }): JSX.Element {
  const { settings } = useApp();
  return (
    <>
      {settings.pad.value && <MovePad />}
      <Toolbar hasRecentGames={hasRecentGames} />
      <BottomBar />
    </>
  );
}
