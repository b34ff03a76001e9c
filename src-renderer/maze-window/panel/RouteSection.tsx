import { Pause, Play, SkipForward } from "lucide-preact";
import type { JSX } from "preact";
import { SEARCHES } from "../../core/maze/solve";
import { routeText, searchNames } from "../../shared/i18n/maze";
import { IconButton, LabelledButton } from "../buttons";
import { say } from "../platform";
import { finishReplay, isPaused, replay, speed, watchClassicSearch } from "../replay";
import { answer, ends, finding, search } from "../study";
import { Slider } from "./fields";

function togglePause(): void {
  isPaused.value = !isPaused.value;
}

/** One button starts, pauses and resumes, so that it keeps the focus throughout. */
function ReplayControls(): JSX.Element {
  const isPlaying = replay.value !== undefined && !isPaused.value;
  const resumeOrStart = replay.value ? routeText.resume : routeText.watch;
  return (
    <>
      <div class="row">
        <LabelledButton
          class="grow"
          icon={isPlaying ? Pause : Play}
          label={isPlaying ? routeText.pause : resumeOrStart}
          onClick={replay.value ? togglePause : watchClassicSearch}
        />
        {replay.value && <IconButton icon={SkipForward} label={routeText.finish} onClick={finishReplay} />}
      </div>
      {replay.value && (
        <Slider
          label={routeText.speed}
          min={-6}
          max={4}
          value={speed.value}
          onInput={(doublings) => {
            speed.value = doublings;
          }}
        />
      )}
    </>
  );
}

export function RouteSection(): JSX.Element | null {
  const isNoMaze = "fault" in (answer.value?.outcome ?? {});
  if (isNoMaze || !ends.value.entrance || !ends.value.exit) return null;
  const routes = finding.value?.routes;
  return (
    <section>
      <h3 id="route-heading">{say(routeText.heading)}</h3>
      <div role="radiogroup" aria-labelledby="route-heading">
        {SEARCHES.map((name) => (
          <label key={name} class="choice">
            <input
              type="radio"
              name="search"
              disabled={!routes}
              checked={search.value === name}
              onChange={() => {
                finishReplay();
                search.value = name;
              }}
            />
            {say(searchNames[name])}
            <span class="figure muted">{routes ? say(routeText.length(routes[name].length)) : "–"}</span>
          </label>
        ))}
      </div>
      <ReplayControls />
    </section>
  );
}
