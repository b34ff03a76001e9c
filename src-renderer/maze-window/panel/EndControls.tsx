import { ArrowLeftRight, MapPin, RotateCcw } from "lucide-preact";
import type { JSX } from "preact";
import { endText } from "../../shared/i18n/maze";
import { IconButton, LabelledButton } from "../buttons";
import { type End, missingEnd, moveEnd, swapEnds } from "../pins";
import { view } from "../stage/view";
import { question, revise } from "../study";

/** In screen pixels, so that the two pins do not land on each other. */
const OFF_CENTRE = { entrance: -40, exit: 40 };

/** The keyboard's way to place an end: it appears in mid-view, ready for the arrow keys. */
function placeInView(end: End): void {
  const { centre, zoom } = view.value;
  moveEnd(end, { x: centre.x + OFF_CENTRE[end] / zoom, y: centre.y });
  requestAnimationFrame(() => document.getElementById(`pin-${end}`)?.focus());
}

export function EndControls(): JSX.Element {
  const missing = missingEnd.value;
  return (
    <div class="row">
      <LabelledButton
        class="grow"
        icon={MapPin}
        label={missing ? endText[missing].place : endText.choose}
        onClick={() => (missing ? placeInView(missing) : revise({ chosen: {} }))}
      />
      {!missing && <IconButton icon={ArrowLeftRight} label={endText.swap} onClick={swapEnds} />}
      {question.value?.chosen && (
        <IconButton
          icon={RotateCcw}
          label={endText.findAgain}
          onClick={() => revise({ chosen: undefined })}
        />
      )}
    </div>
  );
}
