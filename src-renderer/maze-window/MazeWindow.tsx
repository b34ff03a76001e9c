import { Dices, Download, FolderOpen, Route, X } from "lucide-preact";
import type { JSX } from "preact";
import { stageNames, windowText } from "../shared/i18n/maze";
import { MOST_MEGAPIXELS } from "../shared/pictures/header";
import { IconButton, LabelledButton } from "./buttons";
import { choosePicture, exportPicture } from "./files";
import { Panel } from "./panel/Panel";
import { notice, say } from "./platform";
import { plan, playOn } from "./play";
import { Stage } from "./stage/Stage";
import { cancel, isStudying, look, route, source } from "./study";
import { progress } from "./worker/client";
import { STAGES } from "./worker/jobs";

function Toolbar(): JSX.Element {
  return (
    <header>
      <LabelledButton class="quiet" icon={FolderOpen} label={windowText.open} onClick={choosePicture} />
      <LabelledButton class="quiet" icon={Dices} label={windowText.play} onClick={playOn} />
      <h1>{source.value && !plan.value ? source.value.name : say(windowText.title)}</h1>
      <LabelledButton
        class={plan.value ? "quiet" : "primary"}
        icon={Download}
        label={windowText.export}
        disabled={!route.value && !plan.value}
        onClick={exportPicture}
      />
    </header>
  );
}

function Welcome(): JSX.Element {
  return (
    <div class="welcome">
      <Route />
      <h2>{say(windowText.welcome)}</h2>
      <p>{say(windowText.invitation)}</p>
      <LabelledButton class="primary" icon={FolderOpen} label={windowText.open} onClick={choosePicture} />
      <p class="muted">{say(windowText.formats(MOST_MEGAPIXELS))}</p>
    </div>
  );
}

function Progress(): JSX.Element | null {
  if (!progress.value) return null;
  return (
    <div class="progress floating">
      <label>
        {say(stageNames[progress.value])}
        <progress max={STAGES.length} value={STAGES.indexOf(progress.value) + 0.5} />
      </label>
      <button type="button" onClick={cancel}>
        {say(windowText.cancel)}
      </button>
    </div>
  );
}

function Notice(): JSX.Element {
  const dismiss = (): void => {
    notice.value = undefined;
  };
  return (
    <div role="alert">
      {notice.value && (
        <div class={`notice floating ${notice.value.isProblem ? "problem" : ""}`}>
          <p>{say(notice.value.message)}</p>
          <IconButton icon={X} label={windowText.dismiss} onClick={dismiss} />
        </div>
      )}
    </div>
  );
}

export function MazeWindow(): JSX.Element {
  return (
    <>
      <Toolbar />
      <main aria-busy={isStudying.value}>
        {look.value ? <Stage /> : !isStudying.value && <Welcome />}
        <div class="messages">
          <Progress />
          <Notice />
        </div>
      </main>
      {look.value && <Panel />}
    </>
  );
}
