import { batch, computed, effect, signal } from "@preact/signals";
import type { App } from "../../app/app";
import type { Desk } from "../../app/game/desk";
import { invertMoves, isRotation, type Move } from "../../core/cube/move";
import { applyMove, applyMoves, type State, solvedState } from "../../core/cube/state";
import { asHeld, heldAs, holdOf, inQuarters, readAsAsked, upright } from "../../core/devices/centres";
import {
  afterTurn,
  correctionOf,
  hasArrived,
  type Itinerary,
  isFarAstray,
  itineraryFrom,
  nextTurn,
  whereabouts,
} from "../../core/devices/itinerary";
import { movesOf } from "../../core/game/history";
import { hasWholeScramble } from "../../core/game/win";
import type { PlaceId } from "../../shared/commands/places";
import { findWay } from "./find-way";
import { PlaysGame } from "./plays-game";

/** One side of an asked slice waits this long for the other, before it counts as a turn of its own. */
const SLICE_PATIENCE_MS = 1500;
/** A cube cannot report a rotation, so one that is asked for is shown for this long and then taken as made. */
const ROTATION_MS = 1500;

const DRILLS: readonly PlaceId[] = ["learn", "timer"];

/** The way from the cube in hand to the game's position. */
export interface Lead {
  readonly reason: "setUp" | "catchUp" | "turnBack";
  readonly itinerary: Itinerary;
}

/**
 * Keeps the game on show and the cube in hand alike. While they are, each real turn is made in the game, as
 * the move that was asked for if it can be that. When they part, the player is led to the game's position.
 * Drills do without that: the turns are made on the cube on screen, whatever the real one looks like.
 */
export class Mirror {
  readonly lead = signal<Lead | undefined>(undefined);
  /** The real cube is only a way to turn the one on screen. */
  readonly isStandIn = signal(false);

  /** The desk that the cube is mirrored on. The Timer's own solves are its clock's business. */
  readonly #desk = computed((): Desk | undefined => {
    const desk = this.app.desk.value;
    const isTiming = desk.place === "timer" && !desk.activity.value;
    const isFollowed = desk.timeline.value && !desk.activity.value?.cube;
    return (desk.playing.value || isFollowed) && desk.size.value === 3 && !isTiming ? desk : undefined;
  });
  readonly #playsGame: PlaysGame;
  /** The real cube, as of the last turn heard. */
  #real?: State;
  /** The same, or what it stands in for. */
  #held = solvedState(3);
  /** Turns that are a part of a move, and so not yet in the game. */
  #pending: readonly Move[] = [];
  #lastDesk?: Desk;
  readonly #withNewGame = new Set<Desk>();
  #timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly app: App) {
    const { desks, devices, places, playback, queue, shown } = app;
    this.#playsGame = new PlaysGame(app);
    for (const desk of Object.values(desks)) desk.watch({ beforeLeaving: () => this.#withNewGame.add(desk) });
    devices.watch({ onTurn: ({ move, at }) => this.#hear([move], at), onJump: (at) => this.#jump(at) });
    // Not at once: a game that is being changed passes through positions that nobody sees.
    effect(() => {
      const desk = this.#desk.value;
      void [
        devices.cube.value,
        places.id.value,
        desk?.game.value,
        playback.isPlaying.value,
        shown.arrow.value,
      ];
      queueMicrotask(() => queue.enqueue(() => this.#compare()));
    });
    effect(() => {
      const itinerary = this.lead.value?.itinerary;
      const hold = itinerary && this.#desk.value && holdOf(this.#desk.value.game.value.position);
      const next = itinerary && nextTurn(itinerary);
      devices.detour.value = hold && {
        state: heldAs(whereabouts(itinerary), hold),
        length: itinerary.moves.length - itinerary.index + correctionOf(itinerary).length,
        arrow: next && asHeld(hold, next),
      };
    });
  }

  /** Leads the real cube to the position for which it stands in. */
  setUpForReal(): unknown {
    this.#take(this.#real ?? this.#held);
    return this.#compare("setUp");
  }

  /** Gives up a lead. In Play the cube in hand becomes the game, and elsewhere it stands in for the game's. */
  giveUp(): unknown {
    const { place, game } = this.app.desk.peek();
    if (place === "play") this.#lastDesk = undefined;
    else this.#take(upright(game.peek().position));
    return this.#compare();
  }

  #take(held: State): void {
    this.#held = held;
    this.#pending = [];
    this.lead.value = undefined;
    this.isStandIn.value = held !== this.#real;
  }

  async #jump(at: number): Promise<void> {
    const [from, to] = [this.#real, this.app.devices.cube.peek()];
    const way = from && to && this.#desk.peek() && (await findWay(this.app, from, to));
    if (way) await this.#hear(way.flatMap(inQuarters), at);
  }

  #hear(turns: readonly Move[], at: number): unknown {
    const desk = this.#desk.peek();
    for (const turn of turns) {
      this.#real &&= applyMove(this.#real, turn);
      if (desk && desk === this.#lastDesk) this.#turn(desk, turn, at);
    }
    return this.#compare();
  }

  #turn(desk: Desk, turn: Move, at: number): void {
    const { motion, playback } = this.app;
    const [lead, before] = [this.lead.peek(), this.#held];
    this.#held = applyMove(before, turn);
    playback.pause();
    if (lead) {
      const itinerary = afterTurn(lead.itinerary, turn);
      motion.animate([asHeld(holdOf(desk.game.peek().position), turn)], () => {
        this.lead.value = hasArrived(itinerary) ? undefined : { ...lead, itinerary };
      });
    } else if (!this.#followTimeline(desk, before, turn)) {
      this.#pending = [...this.#pending, turn];
      this.#play(desk, at, true);
    }
  }

  #asked(desk: Desk): readonly Move[] {
    const arrow = this.app.shown.arrow.peek();
    return desk.activity.peek()?.asked?.() ?? (arrow ? [arrow] : []);
  }

  #play(desk: Desk, at: number, mayWait: boolean): void {
    while (this.#pending.length > 0) {
      const hold = holdOf(desk.game.peek().position);
      const reading = readAsAsked(hold, this.#pending, mayWait ? this.#asked(desk) : []);
      if (!reading) return;
      this.#pending = reading.rest;
      for (const move of reading.moves) this.app.turns.make({ moves: [move], at });
    }
  }

  /** The desk's timeline, from where the real cube is on it. The player may have looked ahead. */
  #onTimeline(desk: Desk, held: State): Itinerary | undefined {
    const line = desk.timeline.peek();
    if (!line) return undefined;
    const start = applyMoves(desk.game.peek().position, invertMoves(line.moves.slice(0, line.index)));
    const whole = itineraryFrom(start, line.moves);
    const base = applyMoves(held, invertMoves(this.#pending));
    const index = [whole.states.lastIndexOf(base, line.index), whole.states.indexOf(base)].find(
      (at) => at >= 0,
    );
    return index === undefined ? undefined : { ...whole, index, since: this.#pending };
  }

  /** Says whether there was one to follow. */
  #followTimeline(desk: Desk, held: State, turn: Move): boolean {
    const [line, before] = [desk.timeline.peek(), this.#onTimeline(desk, held)];
    if (!line || !before || hasArrived(before)) return false;
    const after = afterTurn(before, turn);
    this.#pending = after.since;
    if (after.index !== line.index) line.goTo(after.index);
    if (correctionOf(after).length > 0) this.#leadAlong("turnBack", invertMoves(after.since));
    return true;
  }

  #leadAlong(reason: Lead["reason"], moves: readonly Move[]): void {
    this.#pending = [];
    this.lead.value = { reason, itinerary: itineraryFrom(this.#held, moves) };
    this.app.camera.faceHome();
  }

  /** Notices whatever has changed besides by a turn: the place, the game, or the cube itself. */
  #compare(reason?: Lead["reason"]): unknown {
    const [desk, real] = [this.#desk.peek(), this.app.devices.cube.peek()];
    const hasArrivedHere = desk !== this.#lastDesk || real !== this.#real;
    const isNewGame = desk !== undefined && this.#withNewGame.has(desk);
    if (this.#real && !real) this.#playsGame.giveBack();
    clearTimeout(this.#timer);
    [this.#lastDesk, this.#real] = [desk, real];
    if (desk?.place === "play" && real && hasArrivedHere && !isNewGame) this.#playsGame.show(real);
    this.#withNewGame.clear();
    if (!desk || !real)
      return batch(() => {
        this.lead.value = undefined;
        this.isStandIn.value = false;
      });
    const goal = upright(desk.game.peek().position);
    if (hasArrivedHere || isNewGame) this.#take(DRILLS.includes(desk.place) ? goal : real);
    const lead = this.lead.peek();
    if (lead?.itinerary.states.at(-1) === goal && !isFarAstray(lead.itinerary)) return undefined;
    const isAlike = applyMoves(goal, this.#pending) === this.#held;
    if (!isAlike && !this.app.playback.isPlaying.peek() && !this.#onTimeline(desk, this.#held))
      return this.#leadTo(
        desk,
        goal,
        reason ?? lead?.reason ?? (hasArrivedHere || isNewGame ? "setUp" : "catchUp"),
      );
    this.lead.value = undefined;
    return isAlike && this.#awaitUnreported(desk);
  }

  async #leadTo(desk: Desk, goal: State, reason: Lead["reason"]): Promise<void> {
    const { start, history, scrambleLength } = desk.game.peek();
    const scramble = itineraryFrom(start, movesOf(history, 0, scrambleLength));
    const isSecret = desk.place === "puzzles" && reason === "setUp" && !hasWholeScramble(desk.game.peek());
    const fits = !isSecret && scramble.states[0] === this.#held && scramble.states.at(-1) === goal;
    const way = fits ? scramble.turns.flat() : await findWay(this.app, this.#held, goal, isSecret);
    if (way) this.#leadAlong(reason, way);
  }

  /** For what may never be reported: the rest of a slice, or a rotation. */
  #awaitUnreported(desk: Desk): void {
    const { platform, playback, queue, shown, turns } = this.app;
    const after = (ms: number, act: () => void): void => {
      const timer = setTimeout(() => queue.enqueue(() => timer === this.#timer && act()), ms);
      this.#timer = timer;
    };
    const [line, asked] = [desk.timeline.peek(), this.#asked(desk)];
    const due = asked.every((move) => isRotation(3, move)) ? asked.at(0) : shown.arrow.peek();
    if (this.#pending.length > 0) {
      if (!line) after(SLICE_PATIENCE_MS, () => this.#play(desk, platform.now(), false));
    } else if (due && isRotation(3, due) && !playback.isPlaying.peek())
      after(ROTATION_MS, () =>
        line ? line.goTo(line.index + 1) : turns.make({ moves: [due], at: platform.now() }),
      );
  }
}
