import type { ComponentType } from "preact";
import type { Activity } from "../../app/activity";
import type { App } from "../../app/app";
import type { Desk } from "../../app/game/desk";
import type { Lesson } from "../../core/course/path";
import type { Face } from "../../core/cube/face";
import type { Text } from "../../core/language/text";
import type { Diagram } from "../../core/teaching/card";
import type { TeachingMethod } from "../../core/teaching/method";
import type { Setting } from "../../core/teaching/words";
import type { Learner } from "./learner";

/** What the learner is told when a task is done. */
export interface Outcome {
  /** Without it, "Well done!" */
  readonly praise?: Text;
  readonly note?: Text;
  /** What the cube has come to. */
  readonly picture?: Diagram;
  /** A whole step; a whole cube; a whole cube with no help at all. */
  readonly feat?: "step" | "cube" | "unaided";
  /** It was to be done alone, and help did most of it. That earns no tick. */
  readonly wasCarried?: boolean;
}

/** What a task is handed. */
export interface Classroom {
  readonly app: App;
  readonly desk: Desk;
  readonly learner: Learner;
  readonly lesson: Lesson;
  readonly method: TeachingMethod;
  readonly firstColour: Face;
  /** The cube on the screen stands for the one in the learner's hands. */
  readonly isOwnCube: boolean;
  setting(): Setting;
  finish(outcome: Outcome): void;
}

/** A task under way. */
export interface Exercise {
  readonly activity: Activity;
  /** Its part of the side panel. */
  readonly Body: ComponentType;
  /** It solves a cube, and so could be done on the learner's own. */
  readonly isSolving?: boolean;
  /** Asked after every move, also while a demonstration has taken the activity's place. */
  check?(): void;
  /** The activity is back after such a demonstration. */
  resume?(): Promise<unknown>;
}
