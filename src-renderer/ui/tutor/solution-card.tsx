import { Copy, Search } from "lucide-preact";
import type { JSX } from "preact";
import { shorterSearch } from "../../app/help/demonstration";
import type { Plan } from "../../app/help/plan";
import { indexOnScreen, timeline } from "../../app/playback";
import { t } from "../../app/settings";
import { size } from "../../app/state";
import { playText } from "../../shared/i18n/play";
import { tutorText } from "../../shared/i18n/tutor";
import { CommandButton } from "../controls";
import { MoveChips } from "./move-chips";

/** A longer one is only in the move list. */
const MOST_CHIPS = 150;

function ShorterSearch({ plan }: { plan: Plan }): JSX.Element {
  if (plan.optimal) return <p class="good">{t(tutorText.optimal)}</p>;
  if (shorterSearch.value === undefined) return <CommandButton id="solve.shorter" icon={Search} />;
  return (
    <>
      <label class="stack">
        {t(tutorText.searchingShorter)}
        <progress value={shorterSearch.value} />
      </label>
      <CommandButton id="solve.cancel" />
    </>
  );
}

/** A solution with no lesson to it: a short one, or the moves retraced. */
export function SolutionCard({ plan }: { plan: Plan }): JSX.Element {
  const line = timeline.value;
  return (
    <>
      <div class="card solution">
        <h3 aria-live="polite">{t(playText.moves(plan.moves.length))}</h3>
        {plan.moves.length <= MOST_CHIPS && (
          <MoveChips size={size.value} moves={plan.moves} current={line && indexOnScreen(line)} />
        )}
        {plan.method === "retrace" && <p>{t(tutorText.retraceNote)}</p>}
      </div>
      {plan.method === "short" && <ShorterSearch plan={plan} />}
      <CommandButton id="edit.copySolution" icon={Copy} />
    </>
  );
}
