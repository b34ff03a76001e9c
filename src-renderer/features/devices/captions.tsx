import type { JSX } from "preact";
import { STANDARD_PALETTE } from "../../core/cube/colour";
import type { Face } from "../../core/cube/face";
import { centreOf } from "../../core/cube/state";
import { colourName } from "../../core/language/cube-words";
import type { Text } from "../../core/language/text";
import { deviceText } from "../../shared/i18n/devices";
import { useApp } from "../../ui/context";
import { CaptionLine, MoveInWords } from "../../ui/stage/caption";
import styles from "./devices.module.css";
import { ItineraryChips } from "./itinerary-chips";
import type { Mirror } from "./mirror";

/** Under the cube, while the one in hand is led to the game's position. */
export function LeadCaption({ mirror }: { mirror: Mirror }): JSX.Element | null {
  const { devices, places, queue, t } = useApp();
  const [lead, detour] = [mirror.lead.value, devices.detour.value];
  if (!lead || !detour?.arrow) return null;
  const wayOut =
    places.id.value === "play" ? deviceText.useMine : lead.reason !== "turnBack" && deviceText.skip;
  return (
    <CaptionLine kind={styles.lead}>
      <div class={styles.leadHead}>
        <p class={lead.reason === "turnBack" ? "bad" : undefined}>
          {t(deviceText[lead.reason](detour.length))}
        </p>
        {wayOut && (
          <button type="button" class="link" onClick={() => queue.enqueue(() => mirror.giveUp())}>
            {t(wayOut)}
          </button>
        )}
      </div>
      {detour.length > 1 ? (
        <ItineraryChips itinerary={lead.itinerary} hold={lead.hold} showsMade={false} />
      ) : (
        <div class="row">
          <MoveInWords move={detour.arrow} />
        </div>
      )}
    </CaptionLine>
  );
}

/** How to go on from what is finished; or, before its first turn, that a drill's cube is not the one in hand. */
export function Note({ mirror }: { mirror: Mirror }): JSX.Element | null {
  const { desk, devices, queue, t } = useApp();
  const { activity, game } = desk.value;
  if (devices.cube.value && activity.value?.goOn) return <p class={styles.note}>{t(deviceText.goOn)}</p>;
  if (!devices.cube.value || !mirror.isStandIn.value || game.value.moveCount > 0) return null;
  const colourOn = (face: Face): Text => colourName(STANDARD_PALETTE[centreOf(game.value.position, face)]);
  return (
    <p class={styles.note}>
      {t(deviceText.byScreen(colourOn("U"), colourOn("F")))}{" "}
      <button type="button" class="link" onClick={() => queue.enqueue(() => mirror.setUpForReal())}>
        {t(deviceText.matchIt)}
      </button>
    </p>
  );
}
