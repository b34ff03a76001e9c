import { ArrowLeft } from "lucide-preact";
import type { JSX } from "preact";
import type { App } from "../../app/app";
import type { Place } from "../../app/places";
import { drillText } from "../../shared/i18n/trainer";
import { useApp } from "../../ui/context";
import { MovePad } from "../../ui/move-pad";
import type { Drill } from "./drills/drill";
import { Summary } from "./drills/summary";
import { Library, LibraryBar } from "./library/library";
import type { Trainer } from "./trainer";

/** What the trainer puts in Learn's place. */
export type Screen = Pick<Place, "View" | "Bar" | "showsGame" | "onKey" | "commands">;

function DrillBar({ trainer, drill }: { trainer: Trainer; drill: Drill }): JSX.Element {
  const { queue, settings, t } = useApp();
  const count = drill.sitting.results.value.length;
  return (
    <>
      {settings.pad.value && drill.showsGame() && <MovePad />}
      <div class="toolbar">
        <div class="row">
          <button type="button" class="quiet" onClick={() => queue.enqueue(() => trainer.back())}>
            <ArrowLeft />
            {t(drillText.finish)}
          </button>
        </div>
        <div class="row">{drill.Tools && <drill.Tools />}</div>
        <div class="row end">
          {count > 0 && <span class="muted">{t(drillText.count(count))}</span>}
          <button type="button" class="quiet" onClick={() => queue.enqueue(() => drill.next())}>
            {t(drillText.skip)}
          </button>
        </div>
      </div>
    </>
  );
}

/** Reads signals. */
export function screenOf({ queue, sheet }: App, trainer: Trainer): Screen | undefined {
  if (!trainer.isOpen.value) return undefined;
  const drill = trainer.drill.value;
  const back = (): void => queue.enqueue(() => trainer.back());
  const onKey: Screen["onKey"] = (key) => {
    if (sheet.peek()) return false;
    if (key.chord !== "Escape") return !drill?.sitting.isOver.peek() && (drill?.onKey?.(key) ?? false);
    back();
    return true;
  };
  const still = { onKey, showsGame: () => false };
  if (!drill)
    return {
      ...still,
      View: () => <Library trainer={trainer} />,
      Bar: () => <LibraryBar trainer={trainer} />,
    };
  const again = (): void => queue.enqueue(() => trainer.goRoundAgain());
  if (drill.sitting.isOver.value)
    return { ...still, View: () => <Summary sitting={drill.sitting} onAgain={again} onDone={back} /> };
  const { View, showsGame, commands } = drill;
  return { onKey, View, showsGame, commands, Bar: () => <DrillBar trainer={trainer} drill={drill} /> };
}
