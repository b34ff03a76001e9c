import { batch, computed, signal } from "@preact/signals";
import type { Change } from "../../app/activity";
import type { App } from "../../app/app";
import type { Desk } from "../../app/game/desk";
import { HOME, turnHold } from "../../core/cube/hold";
import { isRotation, type Move } from "../../core/cube/move";
import type { State } from "../../core/cube/state";
import { type Game, seek, withMarks } from "../../core/game/game";
import { type Following, isFinished, newPlan } from "../../core/teaching/following";
import { keepUp } from "../../core/teaching/keep-up";
import type { TeachingMethod } from "../../core/teaching/method";
import { type Span, spanAt } from "../../core/teaching/plan";
import { hasAlgorithm } from "../../core/teaching/solution";
import { RECENT_MOVES } from "../../core/teaching/under-way";
import type { Emphasis } from "../../view/scene";
import { assignmentOf, situationOf } from "./assignment";
import { emphasisOf } from "./emphasis";

/** How much help is on show: none; the piece; every move as well. */
export type HintLevel = "none" | "piece" | "moves";

export interface CoachEvents {
  /** The player asked for a hint with this part, or went wrong in it. */
  onStumble?(span: Span): void;
  /** The part that the player had help with is over. */
  onPartDone?(): void;
}

/** Help that leaves the turning to the player. Hints, the guided solve and the course's tasks are built on it. */
export class Coach {
  readonly following = signal<Following | undefined>(undefined);
  readonly level = signal<HintLevel>("none");
  /** The hint was asked for in the middle of an algorithm. */
  readonly isCarryingOn = signal(false);
  readonly span = computed(() => {
    const following = this.following.value;
    return following && spanAt(following.plan, following.index);
  });

  /** `usual` is the level that each part begins at. */
  constructor(
    private readonly app: App,
    readonly desk: Desk,
    readonly method: TeachingMethod,
    readonly usual: HintLevel,
    private readonly events: CoachEvents = {},
  ) {}

  get isFinished(): boolean {
    const following = this.following.value;
    return following !== undefined && isFinished(following);
  }

  /** Finds what to do from here. Says whether it did: the search can be stopped. */
  async begin(): Promise<boolean> {
    const game = this.desk.game.peek();
    const input = {
      method: this.method.choice,
      situation: situationOf(game),
      assignment: assignmentOf(this.app, this.method, game),
    };
    const following = await this.app.jobs.of<typeof import("./jobs")>("tutor")("advice", input);
    if (!following) return false;
    batch(() => {
      this.following.value = following;
      this.level.value = this.usual;
    });
    this.app.camera.faceHome();
    return true;
  }

  /** Shows each move of the part in hand, from the cube as it stands. */
  async hint(): Promise<boolean> {
    const following = this.following.peek() ?? ((await this.begin()) ? this.following.peek() : undefined);
    if (!following) return false;
    const span = this.span.peek();
    const played = span?.part.moves.slice(0, following.index - span.from) ?? [];
    const isPartWay =
      span !== undefined &&
      (played.length > 0 || following.next !== following.plan.route.moves[following.index]);
    if (span) this.events.onStumble?.(span);
    batch(() => {
      this.isCarryingOn.value = isPartWay && hasAlgorithm(span.part) && this.level.peek() === "none";
      this.level.value = "moves";
    });
    this.desk.amend(withMarks(this.desk.game.peek(), { assisted: true }));
    this.app.camera.faceHome();
    return true;
  }

  rest(): void {
    batch(() => {
      this.level.value = this.usual;
      this.isCarryingOn.value = false;
      if (this.usual === "none") this.following.value = undefined;
    });
  }

  /** Gives up the way back after a slip. */
  planAgain(): void {
    const game = this.desk.game.peek();
    const assignment = {
      ...assignmentOf(this.app, this.method, game),
      firstColour: this.following.peek()?.plan.firstColour,
    };
    this.following.value = newPlan(this.method, game.position, assignment);
    this.isCarryingOn.value = false;
  }

  emphasis(drawn: State): Emphasis[] | undefined {
    const following = this.following.value;
    // A lone piece is outlined to say which one is meant. Seeing a pattern of several is the task itself.
    if (this.level.value === "piece" && this.span.value?.part.colours.length === 0) return undefined;
    return following && emphasisOf(following, drawn, this.app.settings.dim.value);
  }

  arrow(): Move | undefined {
    const { next, slip } = this.following.value ?? {};
    return slip?.wayBack[0] ?? (this.level.value === "moves" ? next : undefined);
  }

  asked(): readonly Move[] {
    const following = this.following.value;
    if (following?.slip) return following.slip.wayBack;
    return following?.next ? [following.next, ...following.plan.route.moves.slice(following.index + 1)] : [];
  }

  /** Dragging the cube round turns it for real. Tipping it is only a look underneath, unless that was asked for. */
  asksFor(rotations: readonly Move[]): boolean {
    const following = this.following.peek();
    const next = following?.slip?.wayBack[0] ?? following?.next;
    const isToTip = next !== undefined && isRotation(this.desk.size.peek(), next) && next.face !== "U";
    // Without arrows, a step that can be done in many ways may be done from any side.
    const isFree =
      this.level.peek() !== "moves" &&
      this.method.steps.some(({ id, isFreeForm }) => isFreeForm && id === this.span.peek()?.step);
    return !following || isToTip || isFree || rotations.reduce(turnHold, HOME).U === "U";
  }

  afterMoves({ before, after, moves, by }: Change): void {
    // Typed moves are followed one by one, as if they had been made by hand.
    const isStepwise = by === "typing" && moves.length <= RECENT_MOVES;
    const games = isStepwise ? moves.map((_, index) => seek(after, before.cursor + index + 1)) : [after];
    for (const game of games) this.#keepUp(game);
  }

  #keepUp(game: Game): void {
    const before = this.following.peek();
    if (!before) return;
    const span = this.span.peek();
    const now = keepUp(this.method, before, situationOf(game), assignmentOf(this.app, this.method, game));
    this.following.value = now;
    if (span && now.slip && !before.slip) this.events.onStumble?.(span);
    const isPastPart =
      now.plan === before.plan
        ? span !== undefined && now.index >= span.to
        : this.span.peek()?.part.case !== span?.part.case;
    if (!isFinished(now) && !isPastPart) return;
    this.rest();
    this.events.onPartDone?.();
  }
}
