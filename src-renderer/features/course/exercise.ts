import type { ComponentType } from "preact";
import type { Activity } from "../../app/activity";
import type { App } from "../../app/app";
import type { Desk } from "../../app/game/desk";
import type { Lesson } from "../../core/course/path";
import type { Face } from "../../core/cube/face";
import type { Text } from "../../core/language/text";
import type { Diagram } from "../../core/teaching/card";
import type { TeachingMethod } from "../../core/teaching/method";
import type { CardId } from "../../core/teaching/solution";
import type { Setting } from "../../core/teaching/words";

/** What the learner is told when a task is done. */
export interface Outcome {
  /** Without it, "Well done!" */
  readonly praise?: Text;
  readonly note?: Text;
  /** How a real cube should look now. */
  readonly picture?: Diagram;
  readonly isFeat?: boolean;
}

/** What a task is handed. */
export interface Classroom {
  readonly app: App;
  readonly desk: Desk;
  readonly lesson: Lesson;
  readonly method: TeachingMethod;
  readonly firstColour: Face;
  setting(): Setting;
  finish(outcome: Outcome): void;
  /** A case was done alone, or needed a hint or went wrong. */
  note(card: CardId, went: "well" | "badly"): void;
}

/** A task under way. */
export interface Exercise {
  readonly activity: Activity;
  /** Its part of the side panel. */
  readonly Body: ComponentType;
  /** Asked after every move, also while a demonstration has taken the activity's place. */
  check?(): void;
  /** The activity is back after such a demonstration. */
  resume?(): Promise<unknown>;
}
