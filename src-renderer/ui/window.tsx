import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { App } from "../app/app";
import { Confetti } from "./confetti";
import { AppContext, useApp } from "./context";
import { markReady } from "./first-picture";
import { Header } from "./header";
import { Announcer, Notices } from "./notices";
import type { Stage } from "./stage/stage";
import { StageContext } from "./stage/stage-area";

function SidePanel(): JSX.Element | null {
  const { desk, sheet } = useApp();
  const Body = sheet.value ?? desk.value.activity.value?.Panel ?? desk.value.panel.value;
  return Body ? <Body /> : null;
}

function CurrentPlace(): JSX.Element {
  const { places, queue } = useApp();
  const place = places.current.value;
  return (
    <main class="place-area" data-place={places.id.value} aria-busy={queue.busy}>
      <div class="middle">
        {place && <place.View />}
        <SidePanel />
      </div>
      {place?.Bar && <place.Bar />}
    </main>
  );
}

export function GameWindow({ app, stage }: { app: App; stage: Stage }): JSX.Element {
  useLayoutEffect(() => stage.whenDrawn(() => requestAnimationFrame(markReady)), [stage]);
  return (
    <AppContext.Provider value={app}>
      <StageContext.Provider value={stage}>
        <Header />
        <CurrentPlace />
        <Notices />
        <Confetti />
        <Announcer />
      </StageContext.Provider>
    </AppContext.Provider>
  );
}
