import { ArrowRight, Dices, MousePointer2, RotateCcw, Route } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Text } from "../../core/language/text";
import { LARGEST_SEED, LARGEST_SIZE, type Recipe, SMALLEST_SIZE } from "../../core/maze/generate";
import { LEVEL_COUNT } from "../../core/maze/levels";
import { playText } from "../../shared/i18n/maze";
import { IconButton, LabelledButton } from "../buttons";
import { complain, say } from "../platform";
import { alterMaze, isOut, level, newMaze, playLevel, showRoute, showsRoute, startOver } from "../play";
import { focusStage } from "../stage/keys";
import { Checkbox } from "./fields";

function Onward(): JSX.Element {
  const next = level.value && level.value < LEVEL_COUNT ? level.value + 1 : undefined;
  const goOn = (): void => {
    if (next) playLevel(next);
    else newMaze();
    focusStage();
  };
  // Enter then goes on.
  useLayoutEffect(() => document.querySelector<HTMLElement>(".onward")?.focus(), []);
  return (
    <LabelledButton
      class="grow primary onward"
      icon={ArrowRight}
      label={next ? playText.nextLevel : playText.another}
      onClick={goOn}
    />
  );
}

export function WalkControls(): JSX.Element {
  return (
    <div class="row">
      {isOut.value ? (
        <Onward />
      ) : (
        <LabelledButton
          class="grow"
          icon={Route}
          label={playText.hint}
          aria-pressed={showsRoute.value}
          onClick={() => showRoute(!showsRoute.value)}
        />
      )}
      <IconButton icon={RotateCcw} label={playText.restart} onClick={startOver} />
    </div>
  );
}

export function HowToPlay(): JSX.Element {
  const arrows = <kbd>{say(playText.arrows)}</kbd>;
  return (
    <section>
      <h3>{say(playText.howToPlay)}</h3>
      <dl class="how-to">
        <dt>{arrows}</dt>
        <dd>{say(playText.oneStep)}</dd>
        <dt>
          <kbd>Shift</kbd>
          {arrows}
        </dt>
        <dd>{say(playText.toJunction)}</dd>
        <dt>
          <MousePointer2 role="img" aria-label={say(playText.pointer)} />
        </dt>
        <dd>{say(playText.byPointer)}</dd>
      </dl>
    </section>
  );
}

interface NumberFieldProps {
  readonly label: Text;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly onChange: (value: number) => void;
}

function NumberField({ label, value, min, max, onChange }: NumberFieldProps): JSX.Element {
  const commit = (input: HTMLInputElement): void => {
    if (input.validity.valid) onChange(input.valueAsNumber);
    else {
      complain(playText.outOfRange(label, min, max));
      input.valueAsNumber = value;
    }
  };
  return (
    <label class="field">
      {say(label)}
      <input
        type="number"
        required
        min={min}
        max={max}
        value={value}
        onChange={({ currentTarget }) => commit(currentTarget)}
        // Enter hands the arrow keys back to the walker.
        onKeyDown={({ key }) => key === "Enter" && focusStage()}
      />
    </label>
  );
}

export function RecipeSection({ recipe }: { readonly recipe: Recipe }): JSX.Element {
  const { size, seed, loops } = recipe;
  return (
    <section>
      <h3>{say(playText.heading)}</h3>
      <NumberField
        label={playText.size}
        value={size}
        min={SMALLEST_SIZE}
        max={LARGEST_SIZE}
        onChange={(size) => alterMaze({ size })}
      />
      <NumberField
        label={playText.seed}
        value={seed}
        min={0}
        max={LARGEST_SEED}
        onChange={(seed) => alterMaze({ seed })}
      />
      <Checkbox label={playText.loops} checked={loops} onChange={(loops) => alterMaze({ loops })} />
      <LabelledButton icon={Dices} label={playText.another} onClick={newMaze} />
    </section>
  );
}
