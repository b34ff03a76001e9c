import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { playText } from "../../shared/i18n/play";
import { useApp } from "../context";
import { Caption } from "./caption";
import { SmallMap } from "./small-map";
import type { Stage } from "./stage";

export const StageContext = createContext<Stage | undefined>(undefined);

interface StageAreaProps {
  /** Leaves out the small map. */
  readonly plain?: boolean;
  /** Laid over the stage. */
  readonly children?: ComponentChildren;
}

/** The cube, with its caption. There is one stage, so only one of these can be on screen. */
export function StageArea({ plain, children }: StageAreaProps): JSX.Element {
  const { camera, desk, prompt, settings, shown, t } = useApp();
  const stage = useContext(StageContext);
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (holder.current ? stage?.showIn(holder.current) : undefined), [stage]);
  const view = camera.view.value;
  const showsMap =
    !plain && settings.map.value && view !== "net" && !desk.value.activity.value?.needsEveryFace;
  const Prompt = prompt.value;
  return (
    <div class="stage-area">
      <div
        ref={holder}
        class="stage"
        data-view={view}
        role="img"
        aria-label={t(playText.stage(shown.size.value))}
      />
      {showsMap && <SmallMap />}
      {children}
      {Prompt ? <Prompt /> : <Caption />}
    </div>
  );
}
