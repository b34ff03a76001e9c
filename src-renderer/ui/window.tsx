import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { App } from "../app/app";
import { AppContext } from "./context";
import { Announcer } from "./notices";
import { SidePanel } from "./side-panel";
import { Stage } from "./stage/stage";
import { StageContext } from "./stage/stage-area";

function markReady(): void {
  performance.mark("ready");
  document.documentElement.toggleAttribute("data-ready", true);
}

export function GameWindow({ app }: { app: App }): JSX.Element {
  const stage = useMemo(() => new Stage(app), [app]);
  useLayoutEffect(() => stage.whenDrawn(() => requestAnimationFrame(markReady)), [stage]);
  const place = app.places.current.value;
  return (
    <AppContext.Provider value={app}>
      <StageContext.Provider value={stage}>
        <main class="middle">
          {place && <place.View />}
          <SidePanel />
        </main>
        {place?.Bar && <place.Bar />}
        <Announcer />
      </StageContext.Provider>
    </AppContext.Provider>
  );
}
