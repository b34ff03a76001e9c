import type { JSX } from "preact";
import { HOME, type Hold } from "../../core/cube/hold";
import type { Move } from "../../core/cube/move";
import { asHeld } from "../../core/devices/centres";
import { correctionOf, type Itinerary, nextTurn } from "../../core/devices/itinerary";
import { describeMove } from "../../core/language/describe-move";
import { useApp } from "../../ui/context";
import styles from "./devices.module.css";

interface ChipsProps {
  readonly itinerary: Itinerary;
  readonly hold?: Hold;
  readonly showsMade?: boolean;
}

/** Moves, ticked off as they are made, with any correction in their midst. Each is underlined in its centre's colour. */
export function ItineraryChips({ itinerary, hold = HOME, showsMade = true }: ChipsProps): JSX.Element {
  const { moveName, shown, t } = useApp();
  const { moves, index } = itinerary;
  const correction = correctionOf(itinerary);
  const chip = (turn: Move, kind: string, isNext = false): JSX.Element => (
    <span
      class={`chip ${styles.turn} ${kind}`}
      style={{ borderColor: shown.chosenScheme.value.hexes[turn.face] }}
      aria-current={isNext}
      title={t(describeMove(3, asHeld(hold, turn)))}
    >
      {`${moveName(3, asHeld(hold, turn))} `}
    </span>
  );
  const due = correction.length > 0 ? undefined : nextTurn(itinerary);
  return (
    <span class="chips">
      {showsMade && moves.slice(0, index).map((turn) => chip(turn, `made ${styles.ticked}`))}
      {correction.map((turn, at) => chip(turn, styles.correction, at === 0))}
      {due && chip(due, "", true)}
      {moves.slice(due ? index + 1 : index).map((turn) => chip(turn, ""))}
    </span>
  );
}
