import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { view } from "../app/camera";
import { settings, t } from "../app/settings";
import { Stage } from "../app/stage";
import { modeKind, size, typingMoves } from "../app/state";
import { playText } from "../shared/i18n/play";
import { Caption, Working } from "./caption";
import { Confetti } from "./confetti";
import { MoveBox } from "./move-box";
import { Announcer, Notices } from "./notices";
import { SmallMap } from "./small-map";

function markReady(): void {
  performance.mark("ready");
  document.documentElement.toggleAttribute("data-ready", true);
}

export function StageArea(): JSX.Element {
  const stage = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (stage.current) new Stage(stage.current, () => requestAnimationFrame(markReady));
  }, []);
  const showsMap = settings.map.value && view.value !== "net" && modeKind.value !== "editor";
  return (
    <main class="stage-area">
      <div
        ref={stage}
        class="stage"
        data-view={view.value}
        role="img"
        aria-label={t(playText.stage(size.value))}
      />
      {showsMap && <SmallMap />}
      <Confetti />
      <div class="messages">
        <Working />
        <Notices />
      </div>
      {typingMoves.value ? <MoveBox /> : <Caption />}
      <Announcer />
    </main>
  );
}
