import type { App } from "../../app/app";
import type { Palette } from "../../core/cube/colour";
import { OPPOSITE } from "../../core/cube/face";
import { applyMoves, type State, sizeOf } from "../../core/cube/state";
import { sentences } from "../../core/language/text";
import { methodFor, methodWithId } from "../../core/methods";
import { layers } from "../../core/methods/layers";
import { settingOf, standingOf, usualColourOf } from "../../core/teaching/explain";
import type { Part } from "../../core/teaching/solution";
import { tutorText } from "../../shared/i18n/tutor";
import { chooseMethod } from "./assignment";

interface Help {
  readonly method: string;
  readonly start: State;
  readonly palette: Palette;
  readonly parts: readonly Part[];
  /** Whether it is still the help on show. It may read signals. */
  isOn(): boolean;
  /** Gives the same help from its start, by the method that is chosen now. */
  beginAgain(): unknown;
}

/**
 * A cube that comes half-solved was most likely begun from the leaflet or a video. If help by another method
 * would undo that work, this says so, and offers the one that keeps it.
 */
export function offerToKeepWork(app: App, { method, start, palette, parts, isOn, beginAgain }: Help): void {
  if (sizeOf(start) !== 3 || method === layers.id) return;
  const keeper = methodFor({ id: layers.id, size: 3 });
  const { firstColour, done } = keeper.progress(start, { usualColour: usualColourOf(palette) });
  const standing = standingOf(
    keeper,
    done,
    settingOf(3, palette, { firstColour, lastColour: OPPOSITE[firstColour] }),
  );
  let state = start;
  const undoes = ({ moves }: Part): boolean => {
    state = applyMoves(state, moves);
    return keeper.progress(state, { firstColour }).done < done;
  };
  if (!standing || !parts.some(undoes)) return;
  const accept = (): void =>
    app.queue.enqueue(() => {
      chooseMethod(app, layers.id);
      return beginAgain();
    });
  app.notices.show({
    kind: "info",
    message: sentences(standing, tutorText.wouldUndo(methodWithId(method).name, layers.name)),
    offer: { label: tutorText.useMethod(layers.name), accept },
    holds: isOn,
  });
}
