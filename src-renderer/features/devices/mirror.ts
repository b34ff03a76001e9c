import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { App } from "../../app/app";
import type { Detour } from "../../app/devices";
import type { Desk } from "../../app/game/desk";
import type { Hold } from "../../core/cube/hold";
import type { Move } from "../../core/cube/move";
import { applyMove, applyMoves, type State, solvedState } from "../../core/cube/state";
import { asHeld, heldAs, holdOf, inQuarters, upright } from "../../core/devices/centres";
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
import { Feed } from "./feed";
import { findWay } from "./find-way";
import { PlaysGame } from "./plays-game";

/** Here a new game needs no setting up: the real cube stands in for the one on screen, whatever it looks like. */
const DRILLS: readonly PlaceId[] = ["learn", "timer"];

/** The way from the cube in hand to the game's position. */
export interface Lead {
  readonly reason: "setUp" | "catchUp" | "turnBack";
  readonly itinerary: Itinerary;
  /** How the game holds its cube. */
  readonly hold: Hold;
}

function detourOf({ itinerary, hold }: Lead): Detour {
  const next = nextTurn(itinerary);
  return {
    state: heldAs(whereabouts(itinerary), hold),
    arrow: next && asHeld(hold, next),
    length: itinerary.moves.length - itinerary.index + correctionOf(itinerary).length,
  };
}

/**
 * Keeps the game on show and the cube in hand alike. While they are, real turns are fed to the game.
 * When they part, by a scramble, an undo or a slip, the player is led to the game's position.
 */
export class Mirror {
  readonly lead = signal<Lead | undefined>(undefined);
  /** The real cube is only a way to turn the one on screen. */
  readonly isStandIn = signal(false);

  /** The desk that the cube is mirrored on. In the Timer that is only a drill's: solves are the clock's business. */
  readonly #desk = computed((): Desk | undefined => {
    const desk = this.app.desk.value;
    const [activity, timeline] = [desk.activity.value, desk.timeline.value];
    if (desk.size.value !== 3 || (desk.place === "timer" && (!activity || timeline))) return undefined;
    return desk.playing.value || (timeline && !activity?.cube) ? desk : undefined;
  });
  readonly #feed: Feed;
  readonly #playsGame: PlaysGame;
  readonly #withNewGame = new Set<Desk>();
  /** The real cube, as of the last turn heard. */
  #real?: State;
  /** The same, or what it stands in for. */
  #held = solvedState(3);
  #lastDesk?: Desk;
  #lastPlace?: PlaceId;

  constructor(
    private readonly app: App,
    private readonly hasCube: ReadonlySignal<boolean>,
  ) {
    const { desks, devices, places, playback, queue, shown } = app;
    this.#feed = new Feed(app);
    this.#playsGame = new PlaysGame(app);
    for (const desk of Object.values(desks)) desk.watch({ beforeLeaving: () => this.#withNewGame.add(desk) });
    devices.watch({ onTurn: ({ move, at }) => this.#hear([move], at), onJump: (at) => this.#jump(at) });
    effect(() => {
      if (!hasCube.value && !this.#real) return;
      void [
        devices.cube.value,
        places.id.value,
        this.#desk.value?.game.value,
        playback.isPlaying.value,
        shown.arrow.value,
      ];
      // Not at once: a game that is being changed passes through positions that nobody sees.
      queueMicrotask(() => queue.enqueue(() => this.#compare()));
    });
    this.lead.subscribe((lead) => {
      devices.detour.value = lead && detourOf(lead);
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
    this.#feed.pending = [];
    this.lead.value = undefined;
    this.isStandIn.value = this.#lastDesk !== undefined && this.#real !== undefined && held !== this.#real;
  }

  /** Where few turns were lost, the shortest way is all but surely what they were. */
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
    const [lead, before] = [this.lead.peek(), this.#held];
    this.#held = applyMove(before, turn);
    this.app.playback.pause();
    if (lead) {
      const itinerary = afterTurn(lead.itinerary, turn);
      this.app.motion.animate([asHeld(lead.hold, turn)], () => {
        this.lead.value = hasArrived(itinerary) ? undefined : { ...lead, itinerary };
      });
    } else {
      const wayBack = this.#feed.turn(desk, before, turn, at);
      if (wayBack) this.#leadAlong(desk, "turnBack", wayBack);
    }
  }

  /** Notices another place, another game or another cube, and says whether there was one. */
  #startsAfresh(desk: Desk | undefined, real: State | undefined): boolean {
    const place = this.app.places.id.peek();
    const isArrival = desk !== this.#lastDesk || real !== this.#real;
    const isNewGame = desk !== undefined && this.#withNewGame.has(desk);
    // A command that comes to Play with a game of its own, such as Scramble, keeps that game.
    const showsReal = desk?.place === "play" && isArrival && !(isNewGame && place !== this.#lastPlace);
    if (real && showsReal) this.#playsGame.show(real);
    if (!real && this.#real) this.#playsGame.giveBack();
    [this.#lastDesk, this.#lastPlace, this.#real] = [desk, place, real];
    this.#withNewGame.clear();
    return isArrival || isNewGame;
  }

  #compare(reason = this.lead.peek()?.reason): unknown {
    const [desk, real] = [this.#desk.peek(), this.app.devices.cube.peek()];
    this.#feed.stopWaiting();
    if (!real && this.hasCube.peek()) return this.#whileAsleep(desk);
    const isFresh = this.#startsAfresh(desk, real);
    if (!desk || !real) return this.#take(this.#held);
    const goal = upright(desk.game.peek().position);
    if (isFresh) this.#take(DRILLS.includes(desk.place) ? goal : real);
    const way = this.lead.peek()?.itinerary;
    if (way?.states.at(-1) === goal && !isFarAstray(way)) return undefined;
    const isAlike = applyMoves(goal, this.#feed.pending) === this.#held;
    if (!isAlike && !this.app.playback.isPlaying.peek() && !this.#feed.onTimeline(desk, this.#held))
      return this.#leadTo(desk, goal, isFresh ? "setUp" : (reason ?? "catchUp"));
    this.lead.value = undefined;
    return isAlike && this.#feed.wait(desk);
  }

  /** The keys and the mouse have the game to themselves. If they change it, the cube arrives anew when it wakes. */
  #whileAsleep(desk: Desk | undefined): void {
    const position = desk && applyMoves(upright(desk.game.peek().position), this.#feed.pending);
    this.#withNewGame.clear();
    if (desk === this.#lastDesk && position === this.#held) return;
    if (desk?.place === "play") this.#playsGame.letGo();
    this.#lastDesk = undefined;
    this.#take(this.#held);
  }

  async #leadTo(desk: Desk, goal: State, reason: Lead["reason"]): Promise<void> {
    const game = desk.game.peek();
    const scramble = itineraryFrom(game.start, movesOf(game.history, 0, game.scrambleLength));
    const isSecret = desk.place === "puzzles" && reason === "setUp" && !hasWholeScramble(game);
    const fits = !isSecret && scramble.states[0] === this.#held && scramble.states.at(-1) === goal;
    const way = fits ? scramble.turns.flat() : await findWay(this.app, this.#held, goal, isSecret);
    if (way) this.#leadAlong(desk, reason, way);
  }

  #leadAlong(desk: Desk, reason: Lead["reason"], moves: readonly Move[]): void {
    this.#feed.pending = [];
    this.lead.value = {
      reason,
      itinerary: itineraryFrom(this.#held, moves),
      hold: holdOf(desk.game.peek().position),
    };
    this.app.camera.faceHome();
  }
}
