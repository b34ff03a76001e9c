import { batch, computed, signal } from "@preact/signals";
import { h, type JSX } from "preact";
import type { Activity, Change } from "../../../app/activity";
import type { Desk } from "../../../app/game/desk";
import { withoutRotations } from "../../../core/cube/hold";
import { countTurns, isRotation, type Move } from "../../../core/cube/move";
import { type Game, newGame } from "../../../core/game/game";
import { movesOf } from "../../../core/game/history";
import { shiftsOf } from "../../../core/teaching/layerwise";
import { guidance } from "../../../core/trainer/guide";
import type { Topic } from "../../../core/trainer/topic";
import { StageArea } from "../../../ui/stage/stage-area";
import type { Question, Result, Sitting } from "../sitting";
import { type Drill, isGoOnKey } from "./drill";
import { ScreenCaption, ScreenPanel, ScreenTools } from "./on-screen-view";

/** Room for turning the top before and after, and for another algorithm as good. Two looks take more. */
const SPARE_TURNS = 4;

/** Parallel turns count as one, since a mouse makes a wide turn in two; and a slip put right as none. */
function isDirect({ size, par }: Topic, made: readonly Move[]): boolean {
  return shiftsOf(size, withoutRotations(size, made)).length <= par + SPARE_TURNS;
}

const madeIn = ({ history, cursor }: Game): Move[] => movesOf(history, 0, cursor);

/** The case is solved on the stage, by keys, mouse or a smart cube. */
export class OnScreen implements Drill {
  readonly question = signal<Question | undefined>(undefined);
  readonly showsAnswer = signal(false);
  readonly result = signal<(Result & { readonly turns: number; readonly hadHelp: boolean }) | undefined>(
    undefined,
  );
  readonly guidance = computed(() => {
    const question = this.result.value ? undefined : this.question.value;
    return (
      question && guidance(question.topic, question.firstColour, question.cube, madeIn(this.#desk.game.value))
    );
  });
  readonly #desk: Desk;
  #shownAt = 0;
  #firstTurnAt?: number;

  readonly View = (): JSX.Element => h(StageArea, {});
  readonly Tools = (): JSX.Element => h(ScreenTools, { drill: this });
  readonly showsGame = (): boolean => true;

  constructor(readonly sitting: Sitting) {
    this.#desk = sitting.app.desks.learn;
  }

  next(): void {
    const question = this.sitting.ask();
    if (question) this.#show(question);
    else this.#desk.stop();
  }

  /** The same cube once more. It has been seen, so it does not count. */
  again(): void {
    const question = this.question.peek();
    if (question) this.#show({ ...question, isTaught: true });
  }

  get arrow(): Move | undefined {
    return this.showsAnswer.value ? this.guidance.value?.ahead.at(0) : undefined;
  }

  #show(question: Question): void {
    const { camera, platform } = this.sitting.app;
    batch(() => {
      this.#desk.begin(newGame(question.cube));
      this.question.value = question;
      this.result.value = undefined;
      this.showsAnswer.value = question.isTaught === true;
      this.#desk.start(this.#activity());
    });
    camera.reset();
    this.#shownAt = platform.now();
    this.#firstTurnAt = undefined;
  }

  #activity(): Activity {
    const { camera, queue } = this.sitting.app;
    const result = this.result.peek();
    const hint = {
      run: (): void => {
        this.showsAnswer.value = true;
        camera.faceHome();
      },
      enabled: () => !result,
    };
    const unwanted = { run: () => undefined, enabled: () => false };
    const goOn = (): unknown => result === this.result.peek() && this.next();
    return {
      keepsView: true,
      commands: {
        "solve.hint": hint,
        "solve.guided": hint,
        "solve.play": hint,
        "solve.seven": unwanted,
        "solve.short": unwanted,
        "solve.optimal": unwanted,
      },
      arrow: () => this.arrow,
      asked: () => this.guidance.value?.ahead ?? [],
      afterMoves: (change) => this.#afterMoves(change),
      goOn: result && goOn,
      onKey({ chord, repeat }) {
        if (result && isGoOnKey(chord) && !repeat) queue.enqueue(goOn);
        return isGoOnKey(chord);
      },
      Caption: () => h(ScreenCaption, { drill: this }),
      Panel: this.#Panel,
    };
  }

  readonly #Panel = (): JSX.Element => h(ScreenPanel, { drill: this });

  #afterMoves({ after, moves, at }: Change): void {
    const question = this.question.peek();
    if (!question || this.result.peek()) return;
    const { topic, firstColour } = question;
    if (moves.some((move) => !isRotation(topic.size, move))) this.#firstTurnAt ??= at;
    if (!topic.isDone(after.position, firstColour)) return;
    const turns = countTurns(topic.size, madeIn(after));
    const hadHelp = this.showsAnswer.peek();
    const began = this.#firstTurnAt ?? at;
    const result = this.sitting.answer(question, {
      isClean: !hadHelp && (!topic.case || isDirect(topic, madeIn(after))),
      recognitionMs: began - this.#shownAt,
      executionMs: at - began,
    });
    batch(() => {
      this.result.value = { ...result, turns, hadHelp };
      this.#desk.start(this.#activity());
    });
  }
}
