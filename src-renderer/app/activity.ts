import type { ComponentType } from "preact";
import type { Palette } from "../core/cube/colour";
import type { Move } from "../core/cube/move";
import type { State } from "../core/cube/state";
import type { Game } from "../core/game/game";
import type { Hexes } from "../shared/colours/schemes";
import type { Emphasis } from "../view/scene";
import type { Handlers } from "./commands/handler";
import type { Turn } from "./game/turns";

/** A key press that no focused control has taken. */
export interface KeyInput {
  /** As the key bindings name it: "Shift+R", "Mod+Z". */
  readonly chord: string;
  /** The same, by what the key types, whichever layout is chosen. */
  readonly typed: string;
  readonly repeat: boolean;
  readonly at: number;
}

/** Moves that a game has just made. */
export interface Change {
  readonly before: Game;
  readonly after: Game;
  readonly moves: readonly Move[];
  /** The time of the input. */
  readonly at: number;
  /** "history" is undo, redo and playback. */
  readonly by: "hand" | "typing" | "history";
}

/** Moves that the playback controls step through. */
export interface Timeline {
  readonly moves: readonly Move[];
  readonly index: number;
  goTo(index: number): void;
  /** When each move was made, to play it at its real speed. */
  readonly times?: readonly number[];
  /** Milliseconds to wait before this move at normal speed, if not the usual. */
  pauseBefore?(index: number): number | undefined;
  /** Whether playback stops before this move and waits for the player. */
  stopsAt?(index: number): boolean;
}

/** A cube to show in place of the game's. */
export interface OtherCube {
  readonly state: State;
  readonly palette?: Palette;
}

/** What both a place and an activity can do. The activity is asked first. */
export interface Behaviour {
  /** Says whether it used the key. */
  onKey?(key: KeyInput): boolean;
  /** Says whether it used the turn, which is otherwise made in the game. */
  onTurn?(turn: Turn): boolean;
  /** These take the place of the usual handlers and of their conditions. */
  readonly commands?: Partial<Handlers>;
  /** Exact colours for the cube on show, such as those of a real cube. */
  hexes?(): Hexes | undefined;
  /** The line under the cube. */
  readonly Caption?: ComponentType;
}

/** What a desk's cube is being used for, besides free play. One at a time. Its methods may read signals. */
export interface Activity extends Behaviour {
  /** While it gives one, the game is out of sight and cannot be turned. */
  cube?(): OtherCube;
  /** Marks for each facelet of the cube as it is drawn now. */
  emphasis?(drawn: State): readonly Emphasis[] | undefined;
  /** The move to draw an arrow for; without this method, the timeline's next one. */
  arrow?(): Move | undefined;
  /** The moves that are expected next, even with no arrow. A smart cube's turns are read as these where they can be. */
  asked?(): readonly Move[];
  /** Given once it is finished: what comes next. Turning a face of a smart cube there and back calls it. */
  goOn?(): unknown;
  timeline?(): Timeline;
  /** The flat cube hides three faces, so the net is drawn in its place. */
  readonly needsEveryFace?: boolean;
  /** The view stays where the player put it. Otherwise a move swings it home, which help speaks of. */
  readonly keepsView?: boolean;
  /** Every sticker is drawn blank. */
  hidesColours?(): boolean;
  onTap?(facelet: number): void;
  /** Whether turning the whole cube so is what the player was asked to do. Looking around then makes the move. */
  asksFor?(rotations: readonly Move[]): boolean;
  afterMoves?(change: Change): void;
  leave?(): void;
  readonly Panel?: ComponentType;
}
