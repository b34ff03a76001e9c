// The manual, drawn from the solver's own cases.

import { Dumbbell, Play } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { preview } from "../../app/game/preview";
import { type Example, examplesOf } from "../../core/solver/seven-step/examples";
import { STEP_NUMBERS, type StepNumber } from "../../core/solver/seven-step/solution";
import { caseDescription, caseTitle, stepGoal, stepIntroduction, stepTitle } from "../../shared/explain";
import { commandNames } from "../../shared/i18n/commands";
import { manualText, tutorText } from "../../shared/i18n/tutor";
import { useApp } from "../../ui/context";
import { CommandButton, IconButton } from "../../ui/controls";
import { Fold } from "../../ui/fold";
import { MoveChips } from "../../ui/move-chips";
import { NotationGuide } from "../../ui/notation-guide";
import { Panel } from "../../ui/panel";
import { CubePicture } from "../../ui/picture";
import { previewCaption } from "../../ui/stage/caption";
import { emphasise, faceletsOfPieces } from "../../view/emphasis";

function Case({ example: { case: id, state, moves, pieces } }: { example: Example }): JSX.Element {
  const app = useApp();
  const {
    t,
    shown: { chosenScheme },
  } = app;
  const watch = (): void =>
    app.queue.enqueue(() =>
      app.playback.show({
        ...preview(app, { start: state, moves, pauseBefore: (index) => (index === 0 ? 1400 : undefined) }),
        emphasis: (drawn) => emphasise(drawn, { piece: faceletsOfPieces(drawn, pieces) }),
        Caption: previewCaption(caseTitle(id)),
      }),
    );
  const emphasis = emphasise(state, { piece: faceletsOfPieces(state, pieces) });
  return (
    <div class="case">
      <div class="row">
        <CubePicture scene={{ state, emphasis, scheme: chosenScheme.value }} side={60} />
        <h3>{t(caseTitle(id))}</h3>
        <IconButton icon={Play} label={manualText.watchCase(caseTitle(id))} onClick={watch} />
      </div>
      <p>{t(caseDescription(id))}</p>
      <MoveChips size={3} moves={moves} />
    </div>
  );
}

function StepPage({ step }: { step: StepNumber }): JSX.Element {
  const {
    t,
    shown: { chosenScheme },
  } = useApp();
  const examples = useMemo(() => examplesOf(step), [step]);
  return (
    <>
      <p>
        <b class="topic">{t(tutorText.goal)}</b> {t(stepGoal(step, chosenScheme.value.palette.U))}
      </p>
      <p>{t(stepIntroduction(step))}</p>
      {examples.map((example) => (
        <Case key={example.case} example={example} />
      ))}
      <CommandButton id={`practice.${step}`} icon={Dumbbell} />
    </>
  );
}

export function MethodPanel(): JSX.Element {
  const { t } = useApp();
  return (
    <Panel title={commandNames["help.method"]}>
      <div>
        <Fold title={t(manualText.basics)} open>
          <p>{t(manualText.pieces)}</p>
          <p>{t(manualText.words)}</p>
        </Fold>
        <Fold title={t(manualText.notation)}>
          <NotationGuide />
        </Fold>
        {STEP_NUMBERS.map((step) => (
          <Fold key={step} title={`${step}. ${t(stepTitle(step))}`}>
            <StepPage step={step} />
          </Fold>
        ))}
      </div>
    </Panel>
  );
}
