import { CircleAlert, CircleCheck, CircleHelp, Compass } from "lucide-preact";
import type { JSX } from "preact";
import { say } from "../platform";
import { recipe } from "../play";
import { focusStage } from "../stage/keys";
import { question } from "../study";
import { EndControls } from "./EndControls";
import { Levels, Score } from "./Levels";
import { HowToPlay, RecipeSection, WalkControls } from "./PlayControls";
import { RouteSection } from "./RouteSection";
import { currentStatus } from "./status";
import { WallSection } from "./WallSection";

const MOOD_ICONS = { good: CircleCheck, plain: Compass, doubt: CircleHelp, bad: CircleAlert };

function StatusCard(): JSX.Element | null {
  const status = currentStatus();
  if (!status) return null;
  const Icon = MOOD_ICONS[status.mood];
  return (
    <div class={`status ${status.mood}`} role="status">
      <h2>
        <Icon />
        {say(status.title)}
      </h2>
      <p>{say(status.detail)}</p>
    </div>
  );
}

/** A player who changes a setting with the mouse expects the arrow keys to go on walking. */
function returnArrowKeys({ target }: Event): void {
  if (recipe.value && target instanceof Element && target.closest("label:hover")) focusStage();
}

export function Panel(): JSX.Element {
  return (
    <aside onChange={returnArrowKeys}>
      <section>
        <StatusCard />
        {recipe.value && <Score />}
        {recipe.value ? <WalkControls /> : <EndControls />}
      </section>
      <RouteSection />
      {recipe.value && <HowToPlay />}
      {recipe.value && <Levels />}
      {recipe.value ? (
        <RecipeSection recipe={recipe.value} />
      ) : (
        question.value && <WallSection settings={question.value.settings} />
      )}
    </aside>
  );
}
