// The one line under the cube that says what to do now.
import { ChevronRight, X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { attempt } from "../app/attempt";
import { hold } from "../app/camera";
import { nextTurn } from "../app/help/focus";
import type { Following } from "../app/help/plan";
import { reach } from "../app/keyboard";
import { indexOnScreen, isPlaying, timeline } from "../app/playback";
import { busy, inTurn } from "../app/queue";
import { seekTo, turn } from "../app/session";
import { changeSettings, moveName, settings, t } from "../app/settings";
import { game, mode, shownSize, size } from "../app/state";
import { invertHold, moveThrough } from "../core/cube/hold";
import { isRotation, type Move } from "../core/cube/move";
import { entryAt } from "../core/game/history";
import { describeMove } from "../shared/explain";
import { playText } from "../shared/i18n/play";
import { keysText } from "../shared/i18n/settings";
import { timerText } from "../shared/i18n/timer";
import { tutorText } from "../shared/i18n/tutor";
import { CommandButton, IconButton } from "./controls";

function Line({ kind = "", children }: { kind?: string; children: ComponentChildren }): JSX.Element {
  return <div class={`caption ${kind}`}>{children}</div>;
}

function MoveInWords({ move: planned }: { move: Move }): JSX.Element {
  const cubeSize = shownSize.value;
  const move = moveThrough(cubeSize, invertHold(hold.value), planned);
  return (
    <>
      <b class="big-move">{moveName(cubeSize, move)}</b>
      <p>{t(describeMove(cubeSize, move))}</p>
    </>
  );
}

function Mistake({ following }: { following: Following }): JSX.Element {
  const { history, cursor } = game.value;
  const made = cursor > following.cursor ? entryAt(history, following.cursor).move : undefined;
  return (
    <Line kind="mistake">
      <p>
        {t(
          made
            ? tutorText.strayed(moveName(size.value, made), describeMove(size.value, made))
            : tutorText.offPlan,
        )}
      </p>
      <div class="row">
        {made && (
          <button type="button" class="primary" onClick={() => inTurn(() => seekTo(following.cursor))}>
            {t(tutorText.undoMistake)}
          </button>
        )}
        <CommandButton id="solve.guided" label={tutorText.newPlan} />
      </div>
    </Line>
  );
}

function NextButton(): JSX.Element {
  const holder = useRef<HTMLSpanElement>(null);
  // Someone with a real cube in their hands can then step with Enter.
  useLayoutEffect(() => {
    if (mode.peek().kind === "demo" && game.peek().marks.palette && !isPlaying.peek())
      holder.current?.querySelector("button")?.focus();
  }, []);
  return (
    <span ref={holder}>
      <CommandButton id="playback.forward" icon={ChevronRight} label={tutorText.next} class="primary" />
    </span>
  );
}

function Welcome(): JSX.Element {
  return (
    <Line kind="quiet">
      <p>{t(playText.welcome)}</p>
      <CommandButton id="help.method" label={playText.learn} class="link" />
      <IconButton icon={X} label={playText.close} onClick={() => changeSettings({ welcomed: true })} />
    </Line>
  );
}

function Current(): JSX.Element | null {
  const [now, line, timed] = [mode.value, timeline.value, attempt.value];
  const { layer, wide, left, right } = reach.value;
  if (layer || wide)
    return (
      <Line>
        <b class="big-move">{`${layer ?? ""}_${wide ? "w" : ""}`}</b>
      </Line>
    );
  if (now.kind === "preview") {
    return (
      <Line>
        <p>{t(now.preview.title)}</p>
        <CommandButton id="solve.stop" label={playText.backToGame} />
      </Line>
    );
  }
  if (now.kind === "guided" && !now.following.next) return <Mistake following={now.following} />;
  const move = line ? line.moves.at(indexOnScreen(line)) : nextTurn.value;
  if (move)
    return (
      <Line kind="turn">
        <MoveInWords move={move} />
        {line && !isPlaying.value && <NextButton />}
        {!line && isRotation(size.value, move) && (
          <button
            type="button"
            onClick={({ timeStamp }) => inTurn(() => nextTurn.peek() === move && turn([move], timeStamp))}
          >
            {t(tutorText.turnIt)}
          </button>
        )}
      </Line>
    );
  if (timed && timed.startedAt === undefined) {
    return (
      <Line>
        <p>{t(timed.inspectingSince === undefined ? timerText.ready : timerText.inspecting)}</p>
      </Line>
    );
  }
  if (left > 1 || right > 1)
    return (
      <Line>
        <p>{t(keysText.hands(left, right))}</p>
      </Line>
    );
  return now.kind === "play" && !timed && !settings.welcomed.value ? <Welcome /> : null;
}

export function Caption(): JSX.Element {
  // While a demonstration plays, its moves are announced as they are made.
  return (
    <div class="caption-slot" aria-live={isPlaying.value ? "off" : "polite"}>
      <Current />
    </div>
  );
}

/** It fades in late, so a quick answer shows nothing. */
export function Working(): JSX.Element | null {
  if (!busy.value) return null;
  return (
    <div class="notice working">
      <p>{t(playText.working)}</p>
      <CommandButton id="solve.cancel" icon={X} iconOnly />
    </div>
  );
}
