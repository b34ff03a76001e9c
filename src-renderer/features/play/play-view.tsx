import type { JSX } from "preact";
import { BottomBar } from "../../ui/bottom-bar";
import { useApp } from "../../ui/context";
import { MovePad } from "../../ui/move-pad";
import { StageArea } from "../../ui/stage/stage-area";
import { Toolbar } from "./toolbar";

export function PlayView(): JSX.Element {
  return <StageArea />;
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
