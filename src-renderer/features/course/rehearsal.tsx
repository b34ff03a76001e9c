import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Activity, Change } from "../../app/activity";
import { isRotation, type Move } from "../../core/cube/move";
import type { State } from "../../core/cube/state";
import { type Footing, follow, type Route, routeFrom } from "../../core/game/follow";
import { sentences, type Text } from "../../core/language/text";
import { describeSlip } from "../../core/teaching/describe-turn";
import { courseText } from "../../shared/i18n/course";
import { TurnCaption, TurnItButton } from "../tutor";
import type { Classroom } from "./exercise";

interface RehearsalEvents {
  onEnd(): void;
  /** The learner went wrong, or asked for the arrows. */
  onStumble?(): void;
}

/** Some given moves, to be made in order. A wrong one is turned back, since this learner may not know how yet. */
export class Rehearsal {
  readonly footing = signal<Footing>({ index: 0 });
  readonly slip = signal<Text | undefined>(undefined);
  readonly hasArrows = signal(false);
  #route: Route = { moves: [], states: [] };
  #goodCursor = 0;

  constructor(
    private readonly room: Classroom,
    private readonly events: RehearsalEvents,
  ) {}

  /** From the cube as it is now. */
  begin(moves: readonly Move[], hasArrows: boolean): void {
    const { position, cursor } = this.room.desk.game.peek();
    this.#route = routeFrom(position, moves);
    this.#goodCursor = cursor;
    this.footing.value = { index: 0, next: moves[0] };
    this.hasArrows.value = hasArrows;
  }

  /** The cube before the move in hand. */
  get before(): State {
    return this.#route.states[this.footing.value.index];
  }

  arrow(): Move | undefined {
    return this.hasArrows.value ? this.footing.value.next : undefined;
  }

  get activity(): Activity {
    const arrow = (): Move | undefined => this.arrow();
    const Caption = (): JSX.Element | null => {
      const move = arrow();
      if (!move) return null;
      return (
        <TurnCaption before={this.before} move={move}>
          <TurnItButton asked={arrow} />
        </TurnCaption>
      );
    };
    const showArrows = (): void => {
      this.hasArrows.value = true;
      this.events.onStumble?.();
    };
    return {
      arrow,
      asked: () => {
        const { index, next } = this.footing.peek();
        return next ? [next, ...this.#route.moves.slice(index + 1)] : [];
      },
      asksFor: () => this.#route.moves.some((move) => isRotation(this.room.lesson.size, move)),
      afterMoves: (change) => this.#afterMoves(change),
      commands: { "solve.hint": showArrows },
      Caption,
    };
  }

  #afterMoves({ after, moves, by }: Change): void {
    const { app, desk } = this.room;
    const { index, next } = this.footing.peek();
    if (!next) return;
    const now = follow(this.#route, index, after.position);
    const isLookingRound =
      now?.next && isRotation(after.size, now.next) && after.position !== this.#route.states[now.index];
    if (now && !isLookingRound && (by === "history" || now.index >= index)) {
      this.footing.value = now;
      this.#goodCursor = after.cursor;
      if (by !== "history") this.slip.value = undefined;
      if (!now.next) this.events.onEnd();
      return;
    }
    if (by !== "history") {
      this.slip.value = sentences(describeSlip(after.size, moves[0], next), courseText.takenBack);
      this.events.onStumble?.();
    }
    app.queue.enqueue(() => desk.seekTo(this.#goodCursor));
  }
}
