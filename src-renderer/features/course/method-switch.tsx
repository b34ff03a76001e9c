import type { JSX } from "preact";
import { courseText } from "../../shared/i18n/course";
import { useApp } from "../../ui/context";
import type { Learner } from "./learner";

/** Choosing a path chooses its method. */
export function MethodSwitch({ learner }: { learner: Learner }): JSX.Element {
  const { settings, t } = useApp();
  return (
    <fieldset class="segmented" aria-label={t(courseText.method)}>
      {learner.ways.map((way) => (
        <button
          key={way.method.id}
          type="button"
          aria-pressed={way.method.id === settings.method.value}
          onClick={() => learner.choose(way)}
        >
          {t(way.method.name)}
        </button>
      ))}
    </fieldset>
  );
}
