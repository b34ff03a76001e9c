// The one line under the cube that says what to do now.
import { ChevronRight } from "lucide-preact";
import type { ComponentChildren, ComponentType, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { invertHold, moveThrough } from "../../core/cube/hold";
import type { Move } from "../../core/cube/move";
import { describeMove } from "../../core/language/describe-move";
import type { Text } from "../../core/language/text";
import { playText } from "../../shared/i18n/play";
import { keysText } from "../../shared/i18n/settings";
import { useApp } from "../context";
import { CommandButton } from "../controls";

export function CaptionLine({
  kind = "",
  children,
}: {
  kind?: string;
  children: ComponentChildren;
}): JSX.Element {
  return <div class={`caption ${kind}`}>{children}</div>;
}

/** A move's name and its words, as the player is looking at the cube. */
export function MoveInWords({ move: planned }: { move: Move }): JSX.Element {
  const { camera, moveName, shown, t } = useApp();
  const size = shown.size.value;
  const move = moveThrough(size, invertHold(camera.hold.value), planned);
  return (
    <>
      <b class="big-move">{moveName(size, move)}</b>
      <p>{t(describeMove(size, move))}</p>
    </>
  );
}

function NextButton(): JSX.Element {
  const { desk } = useApp();
  const holder = useRef<HTMLSpanElement>(null);
  // Someone with a real cube in their hands can then step with Enter.
  useLayoutEffect(() => {
    if (desk.peek().game.peek().marks.palette) holder.current?.querySelector("button")?.focus();
  }, []);
  return (
    <span ref={holder}>
      <CommandButton id="playback.forward" icon={ChevronRight} label={playText.next} class="primary" />
    </span>
  );
}

/** The timeline's move in hand. */
export function TimelineCaption(): JSX.Element | null {
  const { playback } = useApp();
  const line = playback.timeline.value;
  const move = line?.moves.at(playback.indexOnScreen(line));
  if (!move) return null;
  return (
    <CaptionLine kind="turn">
      <MoveInWords move={move} />
      {!playback.isPlaying.value && <NextButton />}
    </CaptionLine>
  );
}

/** A preview's title, and the way back to the game. */
export function previewCaption(title: Text): ComponentType {
  return function PreviewCaption() {
    return (
      <CaptionLine>
        <p>{useApp().t(title)}</p>
        <CommandButton id="solve.stop" label={playText.backToGame} />
      </CaptionLine>
    );
  };
}

function Current(): JSX.Element | null {
  const { desk, keyboard, places, t } = useApp();
  const { layer, wide, left, right } = keyboard.reach.value;
  const activity = desk.value.activity.value;
  if (layer || wide)
    return (
      <CaptionLine>
        <b class="big-move">{`${layer ?? ""}_${wide ? "w" : ""}`}</b>
      </CaptionLine>
    );
  if (activity) return activity.Caption ? <activity.Caption /> : <TimelineCaption />;
  if (left > 1 || right > 1)
    return (
      <CaptionLine>
        <p>{t(keysText.hands(left, right))}</p>
      </CaptionLine>
    );
  const place = places.current.value;
  return place?.Caption ? <place.Caption /> : null;
}

export function Caption(): JSX.Element {
  const { devices, playback } = useApp();
  const OfDevice = devices.Caption.value;
  // While a demonstration plays, its moves are announced as they are made.
  return (
    <div class="caption-slot" aria-live={playback.isPlaying.value ? "off" : "polite"}>
      {OfDevice && <OfDevice />}
      {!devices.detour.value && <Current />}
    </div>
  );
}
