import { ArrowRight, Camera, Paintbrush, Search, X } from "lucide-preact";
import type { JSX } from "preact";
import type { Finding } from "../../core/following/find-slip";
import { editorText, regripText } from "../../shared/i18n/editor";
import { checkText } from "../../shared/i18n/slips";
import { useApp } from "../../ui/context";
import { CommandButton } from "../../ui/controls";
import { Panel } from "../../ui/panel";
import { Easel } from "../editor";
import type { Checker } from "./checker";
import styles from "./my-cube.module.css";
import { Proposal } from "./proposal";

export interface CheckActions {
  back(): void;
  accept(finding: Finding): void;
  /** The next blank face, or else the search for the slip. */
  proceed(): void;
  enterAgain(): void;
}

interface CheckProps {
  readonly checker: Checker;
  readonly actions: CheckActions;
}

export function CheckPanel({ checker, actions }: CheckProps): JSX.Element | null {
  const { t } = useApp();
  const { blankFace, isBlank, painter } = checker;
  const stage = checker.stage.value;
  if (stage.kind !== "painting") return null;
  const face = painter.face.value;
  const hasNext = blankFace.value !== undefined && blankFace.value !== face;
  return (
    <Panel
      title={checkText.title}
      tools={<CommandButton id="solve.stop" icon={X} label={checkText.back} iconOnly />}
    >
      <div class="card" aria-live="polite">
        <h3>{t(stage.request)}</h3>
        <p>{t(checkText.noMoreTurns)}</p>
        <button
          type="button"
          class={isBlank.value ? "primary" : undefined}
          onClick={() => void checker.film()}
        >
          <Camera />
          {t(checkText.useCamera)}
          <kbd>V</kbd>
        </button>
      </div>
      <div class="card">
        <h3>{t(checkText.orPaint)}</h3>
        <p>{t(painter.size.value > 4 ? checkText.fewRows : editorText.howToPaint)}</p>
        <button
          type="button"
          class={isBlank.value ? undefined : "primary"}
          disabled={blankFace.value === face}
          onClick={actions.proceed}
        >
          {!hasNext && <Search />}
          {t(hasNext ? editorText.nextFace : checkText.find)}
          {hasNext && <ArrowRight />}
        </button>
      </div>
      <button type="button" class="link" onClick={actions.back}>
        {t(checkText.back)}
      </button>
    </Panel>
  );
}

function Lost({ checker, actions }: CheckProps): JSX.Element {
  const { t } = useApp();
  return (
    <section class={`screen ${styles.myCubeCentred}`} aria-live="polite">
      <h2>{t(checkText.lost)}</h2>
      <p class="muted">{t(checkText.lostNote)}</p>
      <div class="row wrap">
        <CommandButton id="scan.camera" icon={Camera} label={checkText.scanAgain} class="primary large" />
        <button type="button" class="large" onClick={actions.enterAgain}>
          <Paintbrush />
          {t(checkText.enterAgain)}
        </button>
      </div>
      <div class="row wrap">
        <button type="button" class="link" onClick={() => checker.paintAgain()}>
          {t(checker.isBlank.value ? checkText.paintInstead : checkText.checkPainted)}
        </button>
        <button type="button" class="link" onClick={actions.back}>
          {t(checkText.back)}
        </button>
      </div>
    </section>
  );
}

export function CheckView(props: CheckProps): JSX.Element {
  const { checker, actions } = props;
  const stage = checker.stage.value;
  if (stage.kind === "painting") {
    const face = checker.painter.face.value;
    return <Easel painter={checker.painter} grip={face === "F" ? checkText.front : regripText[face]} />;
  }
  if (stage.kind === "lost") return <Lost {...props} />;
  const { finding } = stage;
  return (
    <Proposal
      followed={checker.followed}
      finding={finding}
      onYes={() => actions.accept(finding)}
      onNo={() => checker.reject(finding)}
    />
  );
}
