import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import type { Move } from "../core/cube/move";
import type { State } from "../core/cube/state";
import type { TimerReading } from "../core/devices/report";
import type { RealTurn } from "../core/devices/tracker";

/** Hears of the player's hardware, in order with all other input. One that gives a promise holds that up. */
export interface DeviceWatcher {
  onTurn?(turn: RealTurn): unknown;
  /** Turns were lost, and the cube has said what state it is in. */
  onJump?(at: number): unknown;
  onReading?(reading: TimerReading, at: number): unknown;
}

/** The cube in hand, on its way to the game's position. It has the stage until it is there. */
export interface Detour {
  readonly state: State;
  readonly arrow?: Move;
  /** How many moves are left. */
  readonly length: number;
}

/** What the rest of the app sees of smart cubes and timers. All is empty until `features/devices` connects one. */
export class Devices {
  /** The smart cube's state, with white on top and green in front. Nothing while it sleeps. */
  readonly cube = signal<State | undefined>(undefined);
  readonly detour = signal<Detour | undefined>(undefined);
  /** Stands over the line under the cube, and during a detour in its place. */
  readonly Caption = signal<ComponentType | undefined>(undefined);
  /** Takes the place of the header's button. */
  readonly Status = signal<ComponentType | undefined>(undefined);
  readonly watchers: DeviceWatcher[] = [];

  watch(watcher: DeviceWatcher): void {
    this.watchers.push(watcher);
  }
}
